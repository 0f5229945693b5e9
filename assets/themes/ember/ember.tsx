<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="ember" tilewidth="64" tileheight="64" tilecount="700" columns="20">
 <image source="ember.png" width="1280" height="2240" />
 <tile id="62">
  <animation>
   <frame tileid="62" duration="1150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="5250" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="62" duration="4250" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="1400" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="62" duration="2900" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="4100" />
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="62" duration="7000" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="500" />
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="62" duration="4800" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="2200" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="62" duration="4150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="500" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="62" duration="1750" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="67" duration="150" />
   <frame tileid="68" duration="300" />
   <frame tileid="67" duration="150" />
   <frame tileid="66" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="4750" />
  </animation>
 </tile>
 <tile id="581">
  <animation>
   <frame tileid="581" duration="500" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="8250" />
  </animation>
 </tile>
 <tile id="583">
  <animation>
   <frame tileid="581" duration="1100" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="7800" />
  </animation>
 </tile>
 <tile id="584">
  <animation>
   <frame tileid="581" duration="5900" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="3000" />
  </animation>
 </tile>
 <tile id="585">
  <animation>
   <frame tileid="581" duration="2350" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="6550" />
  </animation>
 </tile>
 <tile id="586">
  <animation>
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="8900" />
   <frame tileid="582" duration="50" />
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="581" duration="3500" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="5400" />
  </animation>
 </tile>
 <tile id="588">
  <animation>
   <frame tileid="581" duration="7050" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="1850" />
  </animation>
 </tile>
 <tile id="589">
  <animation>
   <frame tileid="581" duration="4650" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="4250" />
  </animation>
 </tile>
 <tile id="590">
  <animation>
   <frame tileid="581" duration="8200" />
   <frame tileid="582" duration="50" />
   <frame tileid="583" duration="50" />
   <frame tileid="584" duration="50" />
   <frame tileid="585" duration="50" />
   <frame tileid="586" duration="50" />
   <frame tileid="587" duration="50" />
   <frame tileid="588" duration="50" />
   <frame tileid="589" duration="50" />
   <frame tileid="590" duration="50" />
   <frame tileid="591" duration="50" />
   <frame tileid="592" duration="50" />
   <frame tileid="593" duration="50" />
   <frame tileid="581" duration="700" />
  </animation>
 </tile>
 <tile id="594">
  <animation>
   <frame tileid="581" duration="5850" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="2900" />
  </animation>
 </tile>
 <tile id="595">
  <animation>
   <frame tileid="581" duration="1700" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="7050" />
  </animation>
 </tile>
 <tile id="596">
  <animation>
   <frame tileid="581" duration="2900" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="5850" />
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="581" duration="8250" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="500" />
  </animation>
 </tile>
 <tile id="598">
  <animation>
   <frame tileid="581" duration="1750" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="7000" />
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="581" duration="4700" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="4050" />
  </animation>
 </tile>
 <tile id="600">
  <animation>
   <frame tileid="581" duration="550" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="8200" />
  </animation>
 </tile>
 <tile id="601">
  <animation>
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="8750" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="581" duration="5300" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="3450" />
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="581" duration="4100" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="4650" />
  </animation>
 </tile>
 <tile id="604">
  <animation>
   <frame tileid="581" duration="1150" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="7600" />
  </animation>
 </tile>
 <tile id="605">
  <animation>
   <frame tileid="581" duration="7650" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="1100" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="581" duration="2300" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="6450" />
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="581" duration="6450" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="2300" />
  </animation>
 </tile>
 <tile id="608">
  <animation>
   <frame tileid="581" duration="5250" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="3500" />
  </animation>
 </tile>
 <tile id="612">
  <animation>
   <frame tileid="581" duration="5950" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="2950" />
  </animation>
 </tile>
 <tile id="613">
  <animation>
   <frame tileid="581" duration="2400" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="6500" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="581" duration="4800" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="4100" />
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="581" duration="1250" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="7650" />
  </animation>
 </tile>
 <tile id="616">
  <animation>
   <frame tileid="581" duration="7200" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="1700" />
  </animation>
 </tile>
 <tile id="617">
  <animation>
   <frame tileid="581" duration="100" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="8800" />
  </animation>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="581" duration="3650" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="5250" />
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="581" duration="8350" />
   <frame tileid="609" duration="50" />
   <frame tileid="610" duration="50" />
   <frame tileid="611" duration="50" />
   <frame tileid="612" duration="50" />
   <frame tileid="613" duration="50" />
   <frame tileid="614" duration="50" />
   <frame tileid="615" duration="50" />
   <frame tileid="616" duration="50" />
   <frame tileid="617" duration="50" />
   <frame tileid="618" duration="50" />
   <frame tileid="619" duration="50" />
   <frame tileid="620" duration="50" />
   <frame tileid="581" duration="550" />
  </animation>
 </tile>
 <tile id="621">
  <animation>
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="8750" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
  </animation>
 </tile>
 <tile id="622">
  <animation>
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="8750" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
  </animation>
 </tile>
 <tile id="623">
  <animation>
   <frame tileid="581" duration="4050" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="4700" />
  </animation>
 </tile>
 <tile id="624">
  <animation>
   <frame tileid="581" duration="3450" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="5300" />
  </animation>
 </tile>
 <tile id="625">
  <animation>
   <frame tileid="581" duration="2850" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="5900" />
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="581" duration="7600" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="1150" />
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="581" duration="7000" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="1750" />
  </animation>
 </tile>
 <tile id="628">
  <animation>
   <frame tileid="581" duration="6400" />
   <frame tileid="594" duration="50" />
   <frame tileid="595" duration="50" />
   <frame tileid="596" duration="50" />
   <frame tileid="597" duration="50" />
   <frame tileid="598" duration="50" />
   <frame tileid="599" duration="50" />
   <frame tileid="600" duration="50" />
   <frame tileid="601" duration="50" />
   <frame tileid="602" duration="50" />
   <frame tileid="603" duration="50" />
   <frame tileid="604" duration="50" />
   <frame tileid="605" duration="50" />
   <frame tileid="606" duration="50" />
   <frame tileid="607" duration="50" />
   <frame tileid="608" duration="50" />
   <frame tileid="581" duration="2350" />
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="581" duration="200" />
   <frame tileid="629" duration="200" />
   <frame tileid="630" duration="200" />
   <frame tileid="631" duration="200" />
   <frame tileid="632" duration="200" />
   <frame tileid="633" duration="200" />
   <frame tileid="634" duration="200" />
   <frame tileid="635" duration="400" />
   <frame tileid="634" duration="200" />
   <frame tileid="633" duration="200" />
   <frame tileid="632" duration="200" />
   <frame tileid="631" duration="200" />
   <frame tileid="630" duration="200" />
   <frame tileid="629" duration="200" />
   <frame tileid="581" duration="3000" />
  </animation>
 </tile>
 <tile id="642">
  <animation>
   <frame tileid="581" duration="200" />
   <frame tileid="636" duration="200" />
   <frame tileid="637" duration="200" />
   <frame tileid="638" duration="200" />
   <frame tileid="639" duration="200" />
   <frame tileid="640" duration="200" />
   <frame tileid="641" duration="200" />
   <frame tileid="642" duration="400" />
   <frame tileid="641" duration="200" />
   <frame tileid="640" duration="200" />
   <frame tileid="639" duration="200" />
   <frame tileid="638" duration="200" />
   <frame tileid="637" duration="200" />
   <frame tileid="636" duration="200" />
   <frame tileid="581" duration="3000" />
  </animation>
 </tile>
 <tile id="649">
  <animation>
   <frame tileid="581" duration="200" />
   <frame tileid="643" duration="200" />
   <frame tileid="644" duration="200" />
   <frame tileid="645" duration="200" />
   <frame tileid="646" duration="200" />
   <frame tileid="647" duration="200" />
   <frame tileid="648" duration="200" />
   <frame tileid="649" duration="400" />
   <frame tileid="648" duration="200" />
   <frame tileid="647" duration="200" />
   <frame tileid="646" duration="200" />
   <frame tileid="645" duration="200" />
   <frame tileid="644" duration="200" />
   <frame tileid="643" duration="200" />
   <frame tileid="581" duration="3000" />
  </animation>
 </tile>
 <tile id="656">
  <animation>
   <frame tileid="581" duration="200" />
   <frame tileid="650" duration="200" />
   <frame tileid="651" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="654" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="656" duration="400" />
   <frame tileid="655" duration="200" />
   <frame tileid="654" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="651" duration="200" />
   <frame tileid="650" duration="200" />
   <frame tileid="581" duration="3000" />
  </animation>
 </tile>
 <tile id="662">
  <animation>
   <frame tileid="581" duration="3500" />
   <frame tileid="657" duration="200" />
   <frame tileid="658" duration="200" />
   <frame tileid="659" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="661" duration="200" />
   <frame tileid="662" duration="400" />
   <frame tileid="661" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="659" duration="200" />
   <frame tileid="658" duration="200" />
   <frame tileid="657" duration="200" />
   <frame tileid="581" duration="1100" />
  </animation>
 </tile>
 <tile id="669">
  <animation>
   <frame tileid="581" duration="3300" />
   <frame tileid="663" duration="200" />
   <frame tileid="664" duration="200" />
   <frame tileid="665" duration="200" />
   <frame tileid="666" duration="200" />
   <frame tileid="667" duration="200" />
   <frame tileid="668" duration="200" />
   <frame tileid="669" duration="400" />
   <frame tileid="668" duration="200" />
   <frame tileid="667" duration="200" />
   <frame tileid="666" duration="200" />
   <frame tileid="665" duration="200" />
   <frame tileid="664" duration="200" />
   <frame tileid="663" duration="200" />
   <frame tileid="581" duration="900" />
  </animation>
 </tile>
 <tile id="670">
  <animation>
   <frame tileid="581" duration="7000" />
  </animation>
 </tile>
 <tile id="676">
  <animation>
   <frame tileid="581" duration="3500" />
   <frame tileid="671" duration="200" />
   <frame tileid="672" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="674" duration="200" />
   <frame tileid="675" duration="200" />
   <frame tileid="676" duration="400" />
   <frame tileid="675" duration="200" />
   <frame tileid="674" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="672" duration="200" />
   <frame tileid="671" duration="200" />
   <frame tileid="581" duration="1100" />
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="581" duration="3300" />
   <frame tileid="677" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="679" duration="200" />
   <frame tileid="680" duration="200" />
   <frame tileid="681" duration="200" />
   <frame tileid="682" duration="200" />
   <frame tileid="683" duration="400" />
   <frame tileid="682" duration="200" />
   <frame tileid="681" duration="200" />
   <frame tileid="680" duration="200" />
   <frame tileid="679" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="677" duration="200" />
   <frame tileid="581" duration="900" />
  </animation>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="581" duration="7000" />
  </animation>
 </tile>
</tileset>
