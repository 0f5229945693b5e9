<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="reef" tilewidth="64" tileheight="64" tilecount="740" columns="20">
 <image source="reef.png" width="1280" height="2368" />
 <tile id="272">
  <animation>
   <frame tileid="272" duration="3550" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="300" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="2800" />
  </animation>
 </tile>
 <tile id="273">
  <animation>
   <frame tileid="272" duration="1500" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="300" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="6150" />
  </animation>
 </tile>
 <tile id="274">
  <animation>
   <frame tileid="278" duration="50" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="4800" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="250" />
  </animation>
 </tile>
 <tile id="275">
  <animation>
   <frame tileid="272" duration="3950" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="300" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="3350" />
  </animation>
 </tile>
 <tile id="276">
  <animation>
   <frame tileid="272" duration="3500" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="300" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="2100" />
  </animation>
 </tile>
 <tile id="277">
  <animation>
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="4600" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="300" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
  </animation>
 </tile>
 <tile id="278">
  <animation>
   <frame tileid="272" duration="1950" />
   <frame tileid="273" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="277" duration="150" />
   <frame tileid="278" duration="300" />
   <frame tileid="277" duration="150" />
   <frame tileid="276" duration="150" />
   <frame tileid="275" duration="150" />
   <frame tileid="274" duration="150" />
   <frame tileid="273" duration="150" />
   <frame tileid="272" duration="2000" />
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="628" duration="10550" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="900" />
  </animation>
 </tile>
 <tile id="629">
  <animation>
   <frame tileid="628" duration="4800" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="6650" />
  </animation>
 </tile>
 <tile id="632">
  <animation>
   <frame tileid="628" duration="3850" />
   <frame tileid="629" duration="50" />
   <frame tileid="630" duration="50" />
   <frame tileid="631" duration="50" />
   <frame tileid="632" duration="50" />
   <frame tileid="633" duration="50" />
   <frame tileid="634" duration="50" />
   <frame tileid="635" duration="50" />
   <frame tileid="636" duration="50" />
   <frame tileid="637" duration="50" />
   <frame tileid="638" duration="50" />
   <frame tileid="639" duration="50" />
   <frame tileid="640" duration="50" />
   <frame tileid="641" duration="50" />
   <frame tileid="642" duration="50" />
   <frame tileid="643" duration="50" />
   <frame tileid="644" duration="50" />
   <frame tileid="645" duration="50" />
   <frame tileid="628" duration="7800" />
  </animation>
 </tile>
 <tile id="633">
  <animation>
   <frame tileid="628" duration="3900" />
   <frame tileid="629" duration="50" />
   <frame tileid="630" duration="50" />
   <frame tileid="631" duration="50" />
   <frame tileid="632" duration="50" />
   <frame tileid="633" duration="50" />
   <frame tileid="634" duration="50" />
   <frame tileid="635" duration="50" />
   <frame tileid="636" duration="50" />
   <frame tileid="637" duration="50" />
   <frame tileid="638" duration="50" />
   <frame tileid="639" duration="50" />
   <frame tileid="640" duration="50" />
   <frame tileid="641" duration="50" />
   <frame tileid="642" duration="50" />
   <frame tileid="643" duration="50" />
   <frame tileid="644" duration="50" />
   <frame tileid="645" duration="50" />
   <frame tileid="628" duration="7750" />
  </animation>
 </tile>
 <tile id="634">
  <animation>
   <frame tileid="628" duration="8050" />
   <frame tileid="629" duration="50" />
   <frame tileid="630" duration="50" />
   <frame tileid="631" duration="50" />
   <frame tileid="632" duration="50" />
   <frame tileid="633" duration="50" />
   <frame tileid="634" duration="50" />
   <frame tileid="635" duration="50" />
   <frame tileid="636" duration="50" />
   <frame tileid="637" duration="50" />
   <frame tileid="638" duration="50" />
   <frame tileid="639" duration="50" />
   <frame tileid="640" duration="50" />
   <frame tileid="641" duration="50" />
   <frame tileid="642" duration="50" />
   <frame tileid="643" duration="50" />
   <frame tileid="644" duration="50" />
   <frame tileid="645" duration="50" />
   <frame tileid="628" duration="3600" />
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="50" />
   <frame tileid="636" duration="50" />
   <frame tileid="637" duration="50" />
   <frame tileid="638" duration="50" />
   <frame tileid="639" duration="50" />
   <frame tileid="640" duration="50" />
   <frame tileid="641" duration="50" />
   <frame tileid="642" duration="50" />
   <frame tileid="643" duration="50" />
   <frame tileid="644" duration="50" />
   <frame tileid="645" duration="50" />
   <frame tileid="628" duration="11650" />
   <frame tileid="629" duration="50" />
   <frame tileid="630" duration="50" />
   <frame tileid="631" duration="50" />
   <frame tileid="632" duration="50" />
   <frame tileid="633" duration="50" />
   <frame tileid="634" duration="50" />
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="628" duration="8000" />
   <frame tileid="629" duration="50" />
   <frame tileid="630" duration="50" />
   <frame tileid="631" duration="50" />
   <frame tileid="632" duration="50" />
   <frame tileid="633" duration="50" />
   <frame tileid="634" duration="50" />
   <frame tileid="635" duration="50" />
   <frame tileid="636" duration="50" />
   <frame tileid="637" duration="50" />
   <frame tileid="638" duration="50" />
   <frame tileid="639" duration="50" />
   <frame tileid="640" duration="50" />
   <frame tileid="641" duration="50" />
   <frame tileid="642" duration="50" />
   <frame tileid="643" duration="50" />
   <frame tileid="644" duration="50" />
   <frame tileid="645" duration="50" />
   <frame tileid="628" duration="3650" />
  </animation>
 </tile>
 <tile id="637">
  <animation>
   <frame tileid="636" duration="50" />
   <frame tileid="637" duration="50" />
   <frame tileid="638" duration="50" />
   <frame tileid="639" duration="50" />
   <frame tileid="640" duration="50" />
   <frame tileid="641" duration="50" />
   <frame tileid="642" duration="50" />
   <frame tileid="643" duration="50" />
   <frame tileid="644" duration="50" />
   <frame tileid="645" duration="50" />
   <frame tileid="628" duration="11650" />
   <frame tileid="629" duration="50" />
   <frame tileid="630" duration="50" />
   <frame tileid="631" duration="50" />
   <frame tileid="632" duration="50" />
   <frame tileid="633" duration="50" />
   <frame tileid="634" duration="50" />
   <frame tileid="635" duration="50" />
  </animation>
 </tile>
 <tile id="646">
  <animation>
   <frame tileid="628" duration="6400" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="5050" />
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="628" duration="650" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="10800" />
  </animation>
 </tile>
 <tile id="648">
  <animation>
   <frame tileid="628" duration="2250" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="9200" />
  </animation>
 </tile>
 <tile id="649">
  <animation>
   <frame tileid="628" duration="4850" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="6600" />
  </animation>
 </tile>
 <tile id="650">
  <animation>
   <frame tileid="628" duration="9000" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="2450" />
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="628" duration="3100" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="8350" />
  </animation>
 </tile>
 <tile id="652">
  <animation>
   <frame tileid="628" duration="3050" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="8400" />
  </animation>
 </tile>
 <tile id="653">
  <animation>
   <frame tileid="628" duration="700" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="10750" />
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="628" duration="7250" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="4200" />
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="628" duration="11400" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="50" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="628" duration="6450" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="5000" />
  </animation>
 </tile>
 <tile id="657">
  <animation>
   <frame tileid="628" duration="1500" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="9950" />
  </animation>
 </tile>
 <tile id="658">
  <animation>
   <frame tileid="628" duration="10600" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="850" />
  </animation>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="628" duration="2300" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="9150" />
  </animation>
 </tile>
 <tile id="660">
  <animation>
   <frame tileid="628" duration="9800" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="1650" />
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="628" duration="5650" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="5800" />
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="628" duration="1450" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="10000" />
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="628" duration="7200" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="4250" />
  </animation>
 </tile>
 <tile id="664">
  <animation>
   <frame tileid="628" duration="5600" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="5850" />
  </animation>
 </tile>
 <tile id="665">
  <animation>
   <frame tileid="628" duration="11350" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="100" />
  </animation>
 </tile>
 <tile id="674">
  <animation>
   <frame tileid="628" duration="8350" />
   <frame tileid="666" duration="50" />
   <frame tileid="667" duration="50" />
   <frame tileid="668" duration="50" />
   <frame tileid="669" duration="50" />
   <frame tileid="670" duration="50" />
   <frame tileid="671" duration="50" />
   <frame tileid="672" duration="50" />
   <frame tileid="673" duration="50" />
   <frame tileid="674" duration="50" />
   <frame tileid="675" duration="50" />
   <frame tileid="676" duration="50" />
   <frame tileid="677" duration="50" />
   <frame tileid="678" duration="50" />
   <frame tileid="679" duration="50" />
   <frame tileid="680" duration="50" />
   <frame tileid="681" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="3300" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="628" duration="4200" />
   <frame tileid="666" duration="50" />
   <frame tileid="667" duration="50" />
   <frame tileid="668" duration="50" />
   <frame tileid="669" duration="50" />
   <frame tileid="670" duration="50" />
   <frame tileid="671" duration="50" />
   <frame tileid="672" duration="50" />
   <frame tileid="673" duration="50" />
   <frame tileid="674" duration="50" />
   <frame tileid="675" duration="50" />
   <frame tileid="676" duration="50" />
   <frame tileid="677" duration="50" />
   <frame tileid="678" duration="50" />
   <frame tileid="679" duration="50" />
   <frame tileid="680" duration="50" />
   <frame tileid="681" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="7450" />
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="628" duration="8400" />
   <frame tileid="666" duration="50" />
   <frame tileid="667" duration="50" />
   <frame tileid="668" duration="50" />
   <frame tileid="669" duration="50" />
   <frame tileid="670" duration="50" />
   <frame tileid="671" duration="50" />
   <frame tileid="672" duration="50" />
   <frame tileid="673" duration="50" />
   <frame tileid="674" duration="50" />
   <frame tileid="675" duration="50" />
   <frame tileid="676" duration="50" />
   <frame tileid="677" duration="50" />
   <frame tileid="678" duration="50" />
   <frame tileid="679" duration="50" />
   <frame tileid="680" duration="50" />
   <frame tileid="681" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="3250" />
  </animation>
 </tile>
 <tile id="677">
  <animation>
   <frame tileid="628" duration="4250" />
   <frame tileid="666" duration="50" />
   <frame tileid="667" duration="50" />
   <frame tileid="668" duration="50" />
   <frame tileid="669" duration="50" />
   <frame tileid="670" duration="50" />
   <frame tileid="671" duration="50" />
   <frame tileid="672" duration="50" />
   <frame tileid="673" duration="50" />
   <frame tileid="674" duration="50" />
   <frame tileid="675" duration="50" />
   <frame tileid="676" duration="50" />
   <frame tileid="677" duration="50" />
   <frame tileid="678" duration="50" />
   <frame tileid="679" duration="50" />
   <frame tileid="680" duration="50" />
   <frame tileid="681" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="7400" />
  </animation>
 </tile>
 <tile id="678">
  <animation>
   <frame tileid="628" duration="100" />
   <frame tileid="666" duration="50" />
   <frame tileid="667" duration="50" />
   <frame tileid="668" duration="50" />
   <frame tileid="669" duration="50" />
   <frame tileid="670" duration="50" />
   <frame tileid="671" duration="50" />
   <frame tileid="672" duration="50" />
   <frame tileid="673" duration="50" />
   <frame tileid="674" duration="50" />
   <frame tileid="675" duration="50" />
   <frame tileid="676" duration="50" />
   <frame tileid="677" duration="50" />
   <frame tileid="678" duration="50" />
   <frame tileid="679" duration="50" />
   <frame tileid="680" duration="50" />
   <frame tileid="681" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="11550" />
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="628" duration="50" />
   <frame tileid="666" duration="50" />
   <frame tileid="667" duration="50" />
   <frame tileid="668" duration="50" />
   <frame tileid="669" duration="50" />
   <frame tileid="670" duration="50" />
   <frame tileid="671" duration="50" />
   <frame tileid="672" duration="50" />
   <frame tileid="673" duration="50" />
   <frame tileid="674" duration="50" />
   <frame tileid="675" duration="50" />
   <frame tileid="676" duration="50" />
   <frame tileid="677" duration="50" />
   <frame tileid="678" duration="50" />
   <frame tileid="679" duration="50" />
   <frame tileid="680" duration="50" />
   <frame tileid="681" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="11600" />
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="628" duration="9750" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="1700" />
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="628" duration="8950" />
   <frame tileid="629" duration="50" />
   <frame tileid="646" duration="50" />
   <frame tileid="647" duration="50" />
   <frame tileid="648" duration="50" />
   <frame tileid="649" duration="50" />
   <frame tileid="650" duration="50" />
   <frame tileid="651" duration="50" />
   <frame tileid="652" duration="50" />
   <frame tileid="653" duration="50" />
   <frame tileid="654" duration="50" />
   <frame tileid="655" duration="50" />
   <frame tileid="656" duration="50" />
   <frame tileid="657" duration="50" />
   <frame tileid="658" duration="50" />
   <frame tileid="659" duration="50" />
   <frame tileid="660" duration="50" />
   <frame tileid="661" duration="50" />
   <frame tileid="662" duration="50" />
   <frame tileid="663" duration="50" />
   <frame tileid="664" duration="50" />
   <frame tileid="665" duration="50" />
   <frame tileid="628" duration="2500" />
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="628" duration="5600" />
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="628" duration="250" />
   <frame tileid="685" duration="200" />
   <frame tileid="686" duration="200" />
   <frame tileid="687" duration="200" />
   <frame tileid="688" duration="200" />
   <frame tileid="689" duration="200" />
   <frame tileid="690" duration="200" />
   <frame tileid="691" duration="400" />
   <frame tileid="690" duration="200" />
   <frame tileid="689" duration="200" />
   <frame tileid="688" duration="200" />
   <frame tileid="687" duration="200" />
   <frame tileid="686" duration="200" />
   <frame tileid="685" duration="200" />
   <frame tileid="628" duration="2550" />
  </animation>
 </tile>
 <tile id="692">
  <animation>
   <frame tileid="628" duration="5600" />
  </animation>
 </tile>
 <tile id="693">
  <animation>
   <frame tileid="628" duration="5600" />
  </animation>
 </tile>
 <tile id="700">
  <animation>
   <frame tileid="628" duration="250" />
   <frame tileid="694" duration="200" />
   <frame tileid="695" duration="200" />
   <frame tileid="696" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="698" duration="200" />
   <frame tileid="699" duration="200" />
   <frame tileid="700" duration="400" />
   <frame tileid="699" duration="200" />
   <frame tileid="698" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="696" duration="200" />
   <frame tileid="695" duration="200" />
   <frame tileid="694" duration="200" />
   <frame tileid="628" duration="2550" />
  </animation>
 </tile>
 <tile id="701">
  <animation>
   <frame tileid="628" duration="5600" />
  </animation>
 </tile>
 <tile id="702">
  <animation>
   <frame tileid="628" duration="6600" />
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="628" duration="3300" />
   <frame tileid="703" duration="200" />
   <frame tileid="704" duration="200" />
   <frame tileid="705" duration="200" />
   <frame tileid="706" duration="200" />
   <frame tileid="707" duration="200" />
   <frame tileid="708" duration="200" />
   <frame tileid="709" duration="400" />
   <frame tileid="708" duration="200" />
   <frame tileid="707" duration="200" />
   <frame tileid="706" duration="200" />
   <frame tileid="705" duration="200" />
   <frame tileid="704" duration="200" />
   <frame tileid="703" duration="200" />
   <frame tileid="628" duration="500" />
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="628" duration="6600" />
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="628" duration="6600" />
  </animation>
 </tile>
 <tile id="718">
  <animation>
   <frame tileid="628" duration="3300" />
   <frame tileid="712" duration="200" />
   <frame tileid="713" duration="200" />
   <frame tileid="714" duration="200" />
   <frame tileid="715" duration="200" />
   <frame tileid="716" duration="200" />
   <frame tileid="717" duration="200" />
   <frame tileid="718" duration="400" />
   <frame tileid="717" duration="200" />
   <frame tileid="716" duration="200" />
   <frame tileid="715" duration="200" />
   <frame tileid="714" duration="200" />
   <frame tileid="713" duration="200" />
   <frame tileid="712" duration="200" />
   <frame tileid="628" duration="500" />
  </animation>
 </tile>
 <tile id="719">
  <animation>
   <frame tileid="628" duration="6600" />
  </animation>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="628" duration="6000" />
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="628" duration="1750" />
   <frame tileid="721" duration="200" />
   <frame tileid="722" duration="200" />
   <frame tileid="723" duration="200" />
   <frame tileid="724" duration="200" />
   <frame tileid="725" duration="200" />
   <frame tileid="726" duration="200" />
   <frame tileid="727" duration="400" />
   <frame tileid="726" duration="200" />
   <frame tileid="725" duration="200" />
   <frame tileid="724" duration="200" />
   <frame tileid="723" duration="200" />
   <frame tileid="722" duration="200" />
   <frame tileid="721" duration="200" />
   <frame tileid="628" duration="1450" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="628" duration="6000" />
  </animation>
 </tile>
 <tile id="729">
  <animation>
   <frame tileid="628" duration="6000" />
  </animation>
 </tile>
 <tile id="736">
  <animation>
   <frame tileid="628" duration="1750" />
   <frame tileid="730" duration="200" />
   <frame tileid="731" duration="200" />
   <frame tileid="732" duration="200" />
   <frame tileid="733" duration="200" />
   <frame tileid="734" duration="200" />
   <frame tileid="735" duration="200" />
   <frame tileid="736" duration="400" />
   <frame tileid="735" duration="200" />
   <frame tileid="734" duration="200" />
   <frame tileid="733" duration="200" />
   <frame tileid="732" duration="200" />
   <frame tileid="731" duration="200" />
   <frame tileid="730" duration="200" />
   <frame tileid="628" duration="1450" />
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="628" duration="6000" />
  </animation>
 </tile>
</tileset>
