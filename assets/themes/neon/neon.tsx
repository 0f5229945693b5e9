<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="neon" tilewidth="64" tileheight="64" tilecount="760" columns="20">
 <image source="neon.png" width="1280" height="2432" />
 <tile id="75">
  <animation>
   <frame tileid="75" duration="1050" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="75" duration="3150" />
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="75" duration="7550" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="75" duration="3950" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="75" duration="750" />
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="76" duration="100" />
   <frame tileid="75" duration="6400" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="50" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="78" duration="50" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="75" duration="5050" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="100" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="75" duration="750" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="75" duration="5500" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="100" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="75" duration="7300" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="200" />
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="75" duration="2200" />
   <frame tileid="76" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="80" duration="150" />
   <frame tileid="81" duration="300" />
   <frame tileid="80" duration="150" />
   <frame tileid="79" duration="150" />
   <frame tileid="78" duration="150" />
   <frame tileid="77" duration="150" />
   <frame tileid="76" duration="150" />
   <frame tileid="75" duration="2950" />
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="6650" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="950" />
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="85" duration="100" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="3900" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="50" />
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="83" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="5900" />
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="83" duration="2900" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="2000" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="83" duration="6250" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="250" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="85" duration="100" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="3950" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="50" />
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="83" duration="1250" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="5000" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="83" duration="1950" />
   <frame tileid="84" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="88" duration="150" />
   <frame tileid="89" duration="300" />
   <frame tileid="88" duration="150" />
   <frame tileid="87" duration="150" />
   <frame tileid="86" duration="150" />
   <frame tileid="85" duration="150" />
   <frame tileid="84" duration="150" />
   <frame tileid="83" duration="4450" />
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="91" duration="4550" />
   <frame tileid="92" duration="50" />
   <frame tileid="93" duration="50" />
   <frame tileid="94" duration="50" />
   <frame tileid="95" duration="50" />
   <frame tileid="96" duration="50" />
   <frame tileid="97" duration="50" />
   <frame tileid="98" duration="50" />
   <frame tileid="99" duration="50" />
   <frame tileid="91" duration="12050" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="91" duration="15050" />
   <frame tileid="92" duration="50" />
   <frame tileid="93" duration="50" />
   <frame tileid="94" duration="50" />
   <frame tileid="95" duration="50" />
   <frame tileid="96" duration="50" />
   <frame tileid="97" duration="50" />
   <frame tileid="98" duration="50" />
   <frame tileid="99" duration="50" />
   <frame tileid="91" duration="7550" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="91" duration="10050" />
   <frame tileid="92" duration="50" />
   <frame tileid="93" duration="50" />
   <frame tileid="94" duration="50" />
   <frame tileid="95" duration="50" />
   <frame tileid="96" duration="50" />
   <frame tileid="97" duration="50" />
   <frame tileid="98" duration="50" />
   <frame tileid="99" duration="50" />
   <frame tileid="91" duration="8550" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="91" duration="10200" />
   <frame tileid="100" duration="50" />
   <frame tileid="101" duration="50" />
   <frame tileid="102" duration="50" />
   <frame tileid="103" duration="50" />
   <frame tileid="104" duration="50" />
   <frame tileid="105" duration="50" />
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
   <frame tileid="108" duration="50" />
   <frame tileid="91" duration="8350" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="91" duration="4700" />
   <frame tileid="100" duration="50" />
   <frame tileid="101" duration="50" />
   <frame tileid="102" duration="50" />
   <frame tileid="103" duration="50" />
   <frame tileid="104" duration="50" />
   <frame tileid="105" duration="50" />
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
   <frame tileid="108" duration="50" />
   <frame tileid="91" duration="11850" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="91" duration="15200" />
   <frame tileid="100" duration="50" />
   <frame tileid="101" duration="50" />
   <frame tileid="102" duration="50" />
   <frame tileid="103" duration="50" />
   <frame tileid="104" duration="50" />
   <frame tileid="105" duration="50" />
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
   <frame tileid="108" duration="50" />
   <frame tileid="91" duration="7350" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="91" duration="15350" />
   <frame tileid="109" duration="50" />
   <frame tileid="110" duration="50" />
   <frame tileid="111" duration="50" />
   <frame tileid="112" duration="50" />
   <frame tileid="113" duration="50" />
   <frame tileid="114" duration="50" />
   <frame tileid="115" duration="50" />
   <frame tileid="116" duration="50" />
   <frame tileid="117" duration="50" />
   <frame tileid="118" duration="50" />
   <frame tileid="91" duration="7150" />
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="91" duration="4850" />
   <frame tileid="109" duration="50" />
   <frame tileid="110" duration="50" />
   <frame tileid="111" duration="50" />
   <frame tileid="112" duration="50" />
   <frame tileid="113" duration="50" />
   <frame tileid="114" duration="50" />
   <frame tileid="115" duration="50" />
   <frame tileid="116" duration="50" />
   <frame tileid="117" duration="50" />
   <frame tileid="118" duration="50" />
   <frame tileid="91" duration="11650" />
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="91" duration="10350" />
   <frame tileid="109" duration="50" />
   <frame tileid="110" duration="50" />
   <frame tileid="111" duration="50" />
   <frame tileid="112" duration="50" />
   <frame tileid="113" duration="50" />
   <frame tileid="114" duration="50" />
   <frame tileid="115" duration="50" />
   <frame tileid="116" duration="50" />
   <frame tileid="117" duration="50" />
   <frame tileid="118" duration="50" />
   <frame tileid="91" duration="8150" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="91" duration="5050" />
   <frame tileid="119" duration="50" />
   <frame tileid="120" duration="50" />
   <frame tileid="121" duration="50" />
   <frame tileid="122" duration="50" />
   <frame tileid="123" duration="50" />
   <frame tileid="124" duration="50" />
   <frame tileid="91" duration="11650" />
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="91" duration="15550" />
   <frame tileid="119" duration="50" />
   <frame tileid="120" duration="50" />
   <frame tileid="121" duration="50" />
   <frame tileid="122" duration="50" />
   <frame tileid="123" duration="50" />
   <frame tileid="124" duration="50" />
   <frame tileid="91" duration="7150" />
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="91" duration="10550" />
   <frame tileid="119" duration="50" />
   <frame tileid="120" duration="50" />
   <frame tileid="121" duration="50" />
   <frame tileid="122" duration="50" />
   <frame tileid="123" duration="50" />
   <frame tileid="124" duration="50" />
   <frame tileid="91" duration="8150" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="91" duration="5050" />
   <frame tileid="125" duration="50" />
   <frame tileid="126" duration="50" />
   <frame tileid="127" duration="50" />
   <frame tileid="128" duration="50" />
   <frame tileid="129" duration="50" />
   <frame tileid="130" duration="50" />
   <frame tileid="91" duration="11650" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="91" duration="15550" />
   <frame tileid="125" duration="50" />
   <frame tileid="126" duration="50" />
   <frame tileid="127" duration="50" />
   <frame tileid="128" duration="50" />
   <frame tileid="129" duration="50" />
   <frame tileid="130" duration="50" />
   <frame tileid="91" duration="7150" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="91" duration="10550" />
   <frame tileid="125" duration="50" />
   <frame tileid="126" duration="50" />
   <frame tileid="127" duration="50" />
   <frame tileid="128" duration="50" />
   <frame tileid="129" duration="50" />
   <frame tileid="130" duration="50" />
   <frame tileid="91" duration="8150" />
  </animation>
 </tile>
 <tile id="133">
  <animation>
   <frame tileid="91" duration="10550" />
   <frame tileid="131" duration="50" />
   <frame tileid="132" duration="50" />
   <frame tileid="133" duration="50" />
   <frame tileid="134" duration="50" />
   <frame tileid="135" duration="50" />
   <frame tileid="136" duration="50" />
   <frame tileid="137" duration="50" />
   <frame tileid="138" duration="50" />
   <frame tileid="139" duration="50" />
   <frame tileid="91" duration="8000" />
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="91" duration="15550" />
   <frame tileid="131" duration="50" />
   <frame tileid="132" duration="50" />
   <frame tileid="133" duration="50" />
   <frame tileid="134" duration="50" />
   <frame tileid="135" duration="50" />
   <frame tileid="136" duration="50" />
   <frame tileid="137" duration="50" />
   <frame tileid="138" duration="50" />
   <frame tileid="139" duration="50" />
   <frame tileid="91" duration="7000" />
  </animation>
 </tile>
 <tile id="135">
  <animation>
   <frame tileid="91" duration="5050" />
   <frame tileid="131" duration="50" />
   <frame tileid="132" duration="50" />
   <frame tileid="133" duration="50" />
   <frame tileid="134" duration="50" />
   <frame tileid="135" duration="50" />
   <frame tileid="136" duration="50" />
   <frame tileid="137" duration="50" />
   <frame tileid="138" duration="50" />
   <frame tileid="139" duration="50" />
   <frame tileid="91" duration="11500" />
  </animation>
 </tile>
 <tile id="142">
  <animation>
   <frame tileid="91" duration="15750" />
   <frame tileid="140" duration="50" />
   <frame tileid="141" duration="50" />
   <frame tileid="142" duration="50" />
   <frame tileid="143" duration="50" />
   <frame tileid="144" duration="50" />
   <frame tileid="145" duration="50" />
   <frame tileid="146" duration="50" />
   <frame tileid="91" duration="6900" />
  </animation>
 </tile>
 <tile id="143">
  <animation>
   <frame tileid="91" duration="5250" />
   <frame tileid="140" duration="50" />
   <frame tileid="141" duration="50" />
   <frame tileid="142" duration="50" />
   <frame tileid="143" duration="50" />
   <frame tileid="144" duration="50" />
   <frame tileid="145" duration="50" />
   <frame tileid="146" duration="50" />
   <frame tileid="91" duration="11400" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="91" duration="10750" />
   <frame tileid="140" duration="50" />
   <frame tileid="141" duration="50" />
   <frame tileid="142" duration="50" />
   <frame tileid="143" duration="50" />
   <frame tileid="144" duration="50" />
   <frame tileid="145" duration="50" />
   <frame tileid="146" duration="50" />
   <frame tileid="91" duration="7900" />
  </animation>
 </tile>
 <tile id="147">
  <animation>
   <frame tileid="91" duration="10950" />
   <frame tileid="147" duration="50" />
   <frame tileid="148" duration="50" />
   <frame tileid="149" duration="50" />
   <frame tileid="91" duration="7900" />
  </animation>
 </tile>
 <tile id="148">
  <animation>
   <frame tileid="91" duration="5450" />
   <frame tileid="147" duration="50" />
   <frame tileid="148" duration="50" />
   <frame tileid="149" duration="50" />
   <frame tileid="91" duration="11400" />
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="91" duration="15950" />
   <frame tileid="147" duration="50" />
   <frame tileid="148" duration="50" />
   <frame tileid="149" duration="50" />
   <frame tileid="91" duration="6900" />
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="91" duration="200" />
   <frame tileid="648" duration="200" />
   <frame tileid="649" duration="200" />
   <frame tileid="650" duration="200" />
   <frame tileid="651" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="654" duration="400" />
   <frame tileid="653" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="651" duration="200" />
   <frame tileid="650" duration="200" />
   <frame tileid="649" duration="200" />
   <frame tileid="648" duration="200" />
   <frame tileid="91" duration="1600" />
  </animation>
 </tile>
 <tile id="661">
  <animation>
   <frame tileid="91" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="656" duration="200" />
   <frame tileid="657" duration="200" />
   <frame tileid="658" duration="200" />
   <frame tileid="659" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="661" duration="400" />
   <frame tileid="660" duration="200" />
   <frame tileid="659" duration="200" />
   <frame tileid="658" duration="200" />
   <frame tileid="657" duration="200" />
   <frame tileid="656" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="91" duration="1600" />
  </animation>
 </tile>
 <tile id="668">
  <animation>
   <frame tileid="91" duration="200" />
   <frame tileid="662" duration="200" />
   <frame tileid="663" duration="200" />
   <frame tileid="664" duration="200" />
   <frame tileid="665" duration="200" />
   <frame tileid="666" duration="200" />
   <frame tileid="667" duration="200" />
   <frame tileid="668" duration="400" />
   <frame tileid="667" duration="200" />
   <frame tileid="666" duration="200" />
   <frame tileid="665" duration="200" />
   <frame tileid="664" duration="200" />
   <frame tileid="663" duration="200" />
   <frame tileid="662" duration="200" />
   <frame tileid="91" duration="1600" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="91" duration="200" />
   <frame tileid="669" duration="200" />
   <frame tileid="670" duration="200" />
   <frame tileid="671" duration="200" />
   <frame tileid="672" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="674" duration="200" />
   <frame tileid="675" duration="400" />
   <frame tileid="674" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="672" duration="200" />
   <frame tileid="671" duration="200" />
   <frame tileid="670" duration="200" />
   <frame tileid="669" duration="200" />
   <frame tileid="91" duration="1600" />
  </animation>
 </tile>
 <tile id="682">
  <animation>
   <frame tileid="679" duration="100" />
   <frame tileid="678" duration="200" />
   <frame tileid="677" duration="200" />
   <frame tileid="676" duration="200" />
   <frame tileid="91" duration="1800" />
   <frame tileid="676" duration="200" />
   <frame tileid="677" duration="200" />
   <frame tileid="678" duration="200" />
   <frame tileid="679" duration="200" />
   <frame tileid="680" duration="200" />
   <frame tileid="681" duration="200" />
   <frame tileid="682" duration="400" />
   <frame tileid="681" duration="200" />
   <frame tileid="680" duration="200" />
   <frame tileid="679" duration="100" />
  </animation>
 </tile>
 <tile id="689">
  <animation>
   <frame tileid="686" duration="100" />
   <frame tileid="685" duration="200" />
   <frame tileid="684" duration="200" />
   <frame tileid="683" duration="200" />
   <frame tileid="91" duration="1800" />
   <frame tileid="683" duration="200" />
   <frame tileid="684" duration="200" />
   <frame tileid="685" duration="200" />
   <frame tileid="686" duration="200" />
   <frame tileid="687" duration="200" />
   <frame tileid="688" duration="200" />
   <frame tileid="689" duration="400" />
   <frame tileid="688" duration="200" />
   <frame tileid="687" duration="200" />
   <frame tileid="686" duration="100" />
  </animation>
 </tile>
 <tile id="697">
  <animation>
   <frame tileid="91" duration="1050" />
   <frame tileid="690" duration="50" />
   <frame tileid="691" duration="50" />
   <frame tileid="692" duration="50" />
   <frame tileid="693" duration="50" />
   <frame tileid="694" duration="50" />
   <frame tileid="695" duration="50" />
   <frame tileid="696" duration="50" />
   <frame tileid="697" duration="50" />
   <frame tileid="698" duration="50" />
   <frame tileid="699" duration="50" />
   <frame tileid="700" duration="50" />
   <frame tileid="701" duration="50" />
   <frame tileid="702" duration="50" />
   <frame tileid="91" duration="9800" />
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="91" duration="2600" />
   <frame tileid="703" duration="50" />
   <frame tileid="704" duration="50" />
   <frame tileid="705" duration="50" />
   <frame tileid="706" duration="50" />
   <frame tileid="707" duration="50" />
   <frame tileid="708" duration="50" />
   <frame tileid="709" duration="50" />
   <frame tileid="710" duration="50" />
   <frame tileid="711" duration="50" />
   <frame tileid="712" duration="50" />
   <frame tileid="713" duration="50" />
   <frame tileid="714" duration="50" />
   <frame tileid="715" duration="50" />
   <frame tileid="716" duration="50" />
   <frame tileid="91" duration="8200" />
  </animation>
 </tile>
 <tile id="708">
  <animation>
   <frame tileid="91" duration="2200" />
   <frame tileid="703" duration="50" />
   <frame tileid="704" duration="50" />
   <frame tileid="705" duration="50" />
   <frame tileid="706" duration="50" />
   <frame tileid="707" duration="50" />
   <frame tileid="708" duration="50" />
   <frame tileid="709" duration="50" />
   <frame tileid="710" duration="50" />
   <frame tileid="711" duration="50" />
   <frame tileid="712" duration="50" />
   <frame tileid="713" duration="50" />
   <frame tileid="714" duration="50" />
   <frame tileid="715" duration="50" />
   <frame tileid="716" duration="50" />
   <frame tileid="91" duration="8600" />
  </animation>
 </tile>
 <tile id="709">
  <animation>
   <frame tileid="91" duration="1800" />
   <frame tileid="703" duration="50" />
   <frame tileid="704" duration="50" />
   <frame tileid="705" duration="50" />
   <frame tileid="706" duration="50" />
   <frame tileid="707" duration="50" />
   <frame tileid="708" duration="50" />
   <frame tileid="709" duration="50" />
   <frame tileid="710" duration="50" />
   <frame tileid="711" duration="50" />
   <frame tileid="712" duration="50" />
   <frame tileid="713" duration="50" />
   <frame tileid="714" duration="50" />
   <frame tileid="715" duration="50" />
   <frame tileid="716" duration="50" />
   <frame tileid="91" duration="9000" />
  </animation>
 </tile>
 <tile id="710">
  <animation>
   <frame tileid="91" duration="1400" />
   <frame tileid="703" duration="50" />
   <frame tileid="704" duration="50" />
   <frame tileid="705" duration="50" />
   <frame tileid="706" duration="50" />
   <frame tileid="707" duration="50" />
   <frame tileid="708" duration="50" />
   <frame tileid="709" duration="50" />
   <frame tileid="710" duration="50" />
   <frame tileid="711" duration="50" />
   <frame tileid="712" duration="50" />
   <frame tileid="713" duration="50" />
   <frame tileid="714" duration="50" />
   <frame tileid="715" duration="50" />
   <frame tileid="716" duration="50" />
   <frame tileid="91" duration="9400" />
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="91" duration="3000" />
   <frame tileid="703" duration="50" />
   <frame tileid="704" duration="50" />
   <frame tileid="705" duration="50" />
   <frame tileid="706" duration="50" />
   <frame tileid="707" duration="50" />
   <frame tileid="708" duration="50" />
   <frame tileid="709" duration="50" />
   <frame tileid="710" duration="50" />
   <frame tileid="711" duration="50" />
   <frame tileid="712" duration="50" />
   <frame tileid="713" duration="50" />
   <frame tileid="714" duration="50" />
   <frame tileid="715" duration="50" />
   <frame tileid="716" duration="50" />
   <frame tileid="91" duration="7800" />
  </animation>
 </tile>
 <tile id="720">
  <animation>
   <frame tileid="91" duration="3400" />
   <frame tileid="717" duration="50" />
   <frame tileid="718" duration="50" />
   <frame tileid="719" duration="50" />
   <frame tileid="720" duration="50" />
   <frame tileid="721" duration="50" />
   <frame tileid="722" duration="50" />
   <frame tileid="723" duration="50" />
   <frame tileid="724" duration="50" />
   <frame tileid="91" duration="7700" />
  </animation>
 </tile>
 <tile id="728">
  <animation>
   <frame tileid="91" duration="9150" />
   <frame tileid="725" duration="50" />
   <frame tileid="726" duration="50" />
   <frame tileid="727" duration="50" />
   <frame tileid="728" duration="50" />
   <frame tileid="729" duration="50" />
   <frame tileid="730" duration="50" />
   <frame tileid="731" duration="50" />
   <frame tileid="732" duration="50" />
   <frame tileid="91" duration="1950" />
  </animation>
 </tile>
 <tile id="737">
  <animation>
   <frame tileid="91" duration="7550" />
   <frame tileid="733" duration="50" />
   <frame tileid="734" duration="50" />
   <frame tileid="735" duration="50" />
   <frame tileid="736" duration="50" />
   <frame tileid="737" duration="50" />
   <frame tileid="738" duration="50" />
   <frame tileid="739" duration="50" />
   <frame tileid="740" duration="50" />
   <frame tileid="741" duration="50" />
   <frame tileid="742" duration="50" />
   <frame tileid="743" duration="50" />
   <frame tileid="744" duration="50" />
   <frame tileid="745" duration="50" />
   <frame tileid="746" duration="50" />
   <frame tileid="91" duration="3250" />
  </animation>
 </tile>
 <tile id="738">
  <animation>
   <frame tileid="91" duration="7950" />
   <frame tileid="733" duration="50" />
   <frame tileid="734" duration="50" />
   <frame tileid="735" duration="50" />
   <frame tileid="736" duration="50" />
   <frame tileid="737" duration="50" />
   <frame tileid="738" duration="50" />
   <frame tileid="739" duration="50" />
   <frame tileid="740" duration="50" />
   <frame tileid="741" duration="50" />
   <frame tileid="742" duration="50" />
   <frame tileid="743" duration="50" />
   <frame tileid="744" duration="50" />
   <frame tileid="745" duration="50" />
   <frame tileid="746" duration="50" />
   <frame tileid="91" duration="2850" />
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="91" duration="8350" />
   <frame tileid="733" duration="50" />
   <frame tileid="734" duration="50" />
   <frame tileid="735" duration="50" />
   <frame tileid="736" duration="50" />
   <frame tileid="737" duration="50" />
   <frame tileid="738" duration="50" />
   <frame tileid="739" duration="50" />
   <frame tileid="740" duration="50" />
   <frame tileid="741" duration="50" />
   <frame tileid="742" duration="50" />
   <frame tileid="743" duration="50" />
   <frame tileid="744" duration="50" />
   <frame tileid="745" duration="50" />
   <frame tileid="746" duration="50" />
   <frame tileid="91" duration="2450" />
  </animation>
 </tile>
 <tile id="740">
  <animation>
   <frame tileid="91" duration="8750" />
   <frame tileid="733" duration="50" />
   <frame tileid="734" duration="50" />
   <frame tileid="735" duration="50" />
   <frame tileid="736" duration="50" />
   <frame tileid="737" duration="50" />
   <frame tileid="738" duration="50" />
   <frame tileid="739" duration="50" />
   <frame tileid="740" duration="50" />
   <frame tileid="741" duration="50" />
   <frame tileid="742" duration="50" />
   <frame tileid="743" duration="50" />
   <frame tileid="744" duration="50" />
   <frame tileid="745" duration="50" />
   <frame tileid="746" duration="50" />
   <frame tileid="91" duration="2050" />
  </animation>
 </tile>
 <tile id="741">
  <animation>
   <frame tileid="91" duration="7150" />
   <frame tileid="733" duration="50" />
   <frame tileid="734" duration="50" />
   <frame tileid="735" duration="50" />
   <frame tileid="736" duration="50" />
   <frame tileid="737" duration="50" />
   <frame tileid="738" duration="50" />
   <frame tileid="739" duration="50" />
   <frame tileid="740" duration="50" />
   <frame tileid="741" duration="50" />
   <frame tileid="742" duration="50" />
   <frame tileid="743" duration="50" />
   <frame tileid="744" duration="50" />
   <frame tileid="745" duration="50" />
   <frame tileid="746" duration="50" />
   <frame tileid="91" duration="3650" />
  </animation>
 </tile>
 <tile id="754">
  <animation>
   <frame tileid="91" duration="6800" />
   <frame tileid="747" duration="50" />
   <frame tileid="748" duration="50" />
   <frame tileid="749" duration="50" />
   <frame tileid="750" duration="50" />
   <frame tileid="751" duration="50" />
   <frame tileid="752" duration="50" />
   <frame tileid="753" duration="50" />
   <frame tileid="754" duration="50" />
   <frame tileid="755" duration="50" />
   <frame tileid="756" duration="50" />
   <frame tileid="757" duration="50" />
   <frame tileid="758" duration="50" />
   <frame tileid="759" duration="50" />
   <frame tileid="91" duration="4050" />
  </animation>
 </tile>
</tileset>
