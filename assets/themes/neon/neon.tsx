<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="neon" tilewidth="64" tileheight="64" tilecount="640" columns="20">
 <image source="neon.png" width="1280" height="2048" />
 <tile id="52">
  <animation>
   <frame tileid="52" duration="1050" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="3150" />
  </animation>
 </tile>
 <tile id="53">
  <animation>
   <frame tileid="52" duration="7550" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
  </animation>
 </tile>
 <tile id="54">
  <animation>
   <frame tileid="52" duration="3950" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="750" />
  </animation>
 </tile>
 <tile id="55">
  <animation>
   <frame tileid="53" duration="100" />
   <frame tileid="52" duration="6400" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="50" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="55" duration="50" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="5050" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="100" />
  </animation>
 </tile>
 <tile id="57">
  <animation>
   <frame tileid="52" duration="750" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="5500" />
  </animation>
 </tile>
 <tile id="58">
  <animation>
   <frame tileid="58" duration="100" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="7300" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="200" />
  </animation>
 </tile>
 <tile id="59">
  <animation>
   <frame tileid="52" duration="2200" />
   <frame tileid="53" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="57" duration="150" />
   <frame tileid="58" duration="300" />
   <frame tileid="57" duration="150" />
   <frame tileid="56" duration="150" />
   <frame tileid="55" duration="150" />
   <frame tileid="54" duration="150" />
   <frame tileid="53" duration="150" />
   <frame tileid="52" duration="2950" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="6650" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="950" />
  </animation>
 </tile>
 <tile id="61">
  <animation>
   <frame tileid="62" duration="100" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="3900" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="50" />
  </animation>
 </tile>
 <tile id="62">
  <animation>
   <frame tileid="60" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="5900" />
  </animation>
 </tile>
 <tile id="63">
  <animation>
   <frame tileid="60" duration="2900" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="2000" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="60" duration="6250" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="250" />
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="62" duration="100" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="3950" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="50" />
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="60" duration="1250" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="5000" />
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="60" duration="1950" />
   <frame tileid="61" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="65" duration="150" />
   <frame tileid="66" duration="300" />
   <frame tileid="65" duration="150" />
   <frame tileid="64" duration="150" />
   <frame tileid="63" duration="150" />
   <frame tileid="62" duration="150" />
   <frame tileid="61" duration="150" />
   <frame tileid="60" duration="4450" />
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="68" duration="4550" />
   <frame tileid="69" duration="50" />
   <frame tileid="70" duration="50" />
   <frame tileid="71" duration="50" />
   <frame tileid="72" duration="50" />
   <frame tileid="73" duration="50" />
   <frame tileid="74" duration="50" />
   <frame tileid="75" duration="50" />
   <frame tileid="76" duration="50" />
   <frame tileid="68" duration="12050" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="68" duration="15050" />
   <frame tileid="69" duration="50" />
   <frame tileid="70" duration="50" />
   <frame tileid="71" duration="50" />
   <frame tileid="72" duration="50" />
   <frame tileid="73" duration="50" />
   <frame tileid="74" duration="50" />
   <frame tileid="75" duration="50" />
   <frame tileid="76" duration="50" />
   <frame tileid="68" duration="7550" />
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="68" duration="10050" />
   <frame tileid="69" duration="50" />
   <frame tileid="70" duration="50" />
   <frame tileid="71" duration="50" />
   <frame tileid="72" duration="50" />
   <frame tileid="73" duration="50" />
   <frame tileid="74" duration="50" />
   <frame tileid="75" duration="50" />
   <frame tileid="76" duration="50" />
   <frame tileid="68" duration="8550" />
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="68" duration="10200" />
   <frame tileid="77" duration="50" />
   <frame tileid="78" duration="50" />
   <frame tileid="79" duration="50" />
   <frame tileid="80" duration="50" />
   <frame tileid="81" duration="50" />
   <frame tileid="82" duration="50" />
   <frame tileid="83" duration="50" />
   <frame tileid="84" duration="50" />
   <frame tileid="85" duration="50" />
   <frame tileid="68" duration="8350" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="68" duration="4700" />
   <frame tileid="77" duration="50" />
   <frame tileid="78" duration="50" />
   <frame tileid="79" duration="50" />
   <frame tileid="80" duration="50" />
   <frame tileid="81" duration="50" />
   <frame tileid="82" duration="50" />
   <frame tileid="83" duration="50" />
   <frame tileid="84" duration="50" />
   <frame tileid="85" duration="50" />
   <frame tileid="68" duration="11850" />
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="68" duration="15200" />
   <frame tileid="77" duration="50" />
   <frame tileid="78" duration="50" />
   <frame tileid="79" duration="50" />
   <frame tileid="80" duration="50" />
   <frame tileid="81" duration="50" />
   <frame tileid="82" duration="50" />
   <frame tileid="83" duration="50" />
   <frame tileid="84" duration="50" />
   <frame tileid="85" duration="50" />
   <frame tileid="68" duration="7350" />
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="68" duration="15350" />
   <frame tileid="86" duration="50" />
   <frame tileid="87" duration="50" />
   <frame tileid="88" duration="50" />
   <frame tileid="89" duration="50" />
   <frame tileid="90" duration="50" />
   <frame tileid="91" duration="50" />
   <frame tileid="92" duration="50" />
   <frame tileid="93" duration="50" />
   <frame tileid="94" duration="50" />
   <frame tileid="95" duration="50" />
   <frame tileid="68" duration="7150" />
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="68" duration="4850" />
   <frame tileid="86" duration="50" />
   <frame tileid="87" duration="50" />
   <frame tileid="88" duration="50" />
   <frame tileid="89" duration="50" />
   <frame tileid="90" duration="50" />
   <frame tileid="91" duration="50" />
   <frame tileid="92" duration="50" />
   <frame tileid="93" duration="50" />
   <frame tileid="94" duration="50" />
   <frame tileid="95" duration="50" />
   <frame tileid="68" duration="11650" />
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="68" duration="10350" />
   <frame tileid="86" duration="50" />
   <frame tileid="87" duration="50" />
   <frame tileid="88" duration="50" />
   <frame tileid="89" duration="50" />
   <frame tileid="90" duration="50" />
   <frame tileid="91" duration="50" />
   <frame tileid="92" duration="50" />
   <frame tileid="93" duration="50" />
   <frame tileid="94" duration="50" />
   <frame tileid="95" duration="50" />
   <frame tileid="68" duration="8150" />
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="68" duration="5050" />
   <frame tileid="96" duration="50" />
   <frame tileid="97" duration="50" />
   <frame tileid="98" duration="50" />
   <frame tileid="99" duration="50" />
   <frame tileid="100" duration="50" />
   <frame tileid="101" duration="50" />
   <frame tileid="68" duration="11650" />
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="68" duration="15550" />
   <frame tileid="96" duration="50" />
   <frame tileid="97" duration="50" />
   <frame tileid="98" duration="50" />
   <frame tileid="99" duration="50" />
   <frame tileid="100" duration="50" />
   <frame tileid="101" duration="50" />
   <frame tileid="68" duration="7150" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="68" duration="10550" />
   <frame tileid="96" duration="50" />
   <frame tileid="97" duration="50" />
   <frame tileid="98" duration="50" />
   <frame tileid="99" duration="50" />
   <frame tileid="100" duration="50" />
   <frame tileid="101" duration="50" />
   <frame tileid="68" duration="8150" />
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="68" duration="5050" />
   <frame tileid="102" duration="50" />
   <frame tileid="103" duration="50" />
   <frame tileid="104" duration="50" />
   <frame tileid="105" duration="50" />
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
   <frame tileid="68" duration="11650" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="68" duration="15550" />
   <frame tileid="102" duration="50" />
   <frame tileid="103" duration="50" />
   <frame tileid="104" duration="50" />
   <frame tileid="105" duration="50" />
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
   <frame tileid="68" duration="7150" />
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="68" duration="10550" />
   <frame tileid="102" duration="50" />
   <frame tileid="103" duration="50" />
   <frame tileid="104" duration="50" />
   <frame tileid="105" duration="50" />
   <frame tileid="106" duration="50" />
   <frame tileid="107" duration="50" />
   <frame tileid="68" duration="8150" />
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="68" duration="10550" />
   <frame tileid="108" duration="50" />
   <frame tileid="109" duration="50" />
   <frame tileid="110" duration="50" />
   <frame tileid="111" duration="50" />
   <frame tileid="112" duration="50" />
   <frame tileid="113" duration="50" />
   <frame tileid="114" duration="50" />
   <frame tileid="115" duration="50" />
   <frame tileid="116" duration="50" />
   <frame tileid="68" duration="8000" />
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="68" duration="15550" />
   <frame tileid="108" duration="50" />
   <frame tileid="109" duration="50" />
   <frame tileid="110" duration="50" />
   <frame tileid="111" duration="50" />
   <frame tileid="112" duration="50" />
   <frame tileid="113" duration="50" />
   <frame tileid="114" duration="50" />
   <frame tileid="115" duration="50" />
   <frame tileid="116" duration="50" />
   <frame tileid="68" duration="7000" />
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="68" duration="5050" />
   <frame tileid="108" duration="50" />
   <frame tileid="109" duration="50" />
   <frame tileid="110" duration="50" />
   <frame tileid="111" duration="50" />
   <frame tileid="112" duration="50" />
   <frame tileid="113" duration="50" />
   <frame tileid="114" duration="50" />
   <frame tileid="115" duration="50" />
   <frame tileid="116" duration="50" />
   <frame tileid="68" duration="11500" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="68" duration="15750" />
   <frame tileid="117" duration="50" />
   <frame tileid="118" duration="50" />
   <frame tileid="119" duration="50" />
   <frame tileid="120" duration="50" />
   <frame tileid="121" duration="50" />
   <frame tileid="122" duration="50" />
   <frame tileid="123" duration="50" />
   <frame tileid="68" duration="6900" />
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="68" duration="5250" />
   <frame tileid="117" duration="50" />
   <frame tileid="118" duration="50" />
   <frame tileid="119" duration="50" />
   <frame tileid="120" duration="50" />
   <frame tileid="121" duration="50" />
   <frame tileid="122" duration="50" />
   <frame tileid="123" duration="50" />
   <frame tileid="68" duration="11400" />
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="68" duration="10750" />
   <frame tileid="117" duration="50" />
   <frame tileid="118" duration="50" />
   <frame tileid="119" duration="50" />
   <frame tileid="120" duration="50" />
   <frame tileid="121" duration="50" />
   <frame tileid="122" duration="50" />
   <frame tileid="123" duration="50" />
   <frame tileid="68" duration="7900" />
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="68" duration="10950" />
   <frame tileid="124" duration="50" />
   <frame tileid="125" duration="50" />
   <frame tileid="126" duration="50" />
   <frame tileid="68" duration="7900" />
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="68" duration="5450" />
   <frame tileid="124" duration="50" />
   <frame tileid="125" duration="50" />
   <frame tileid="126" duration="50" />
   <frame tileid="68" duration="11400" />
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="68" duration="15950" />
   <frame tileid="124" duration="50" />
   <frame tileid="125" duration="50" />
   <frame tileid="126" duration="50" />
   <frame tileid="68" duration="6900" />
  </animation>
 </tile>
</tileset>
