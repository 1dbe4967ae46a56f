<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="frost" tilewidth="16" tileheight="16" tilecount="180" columns="20">
 <image source="frost.png" width="320" height="144"/>
 <tile id="81">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="86" type="ice"/>
 <tile id="87" type="ice"/>
 <tile id="88" type="ice"/>
 <tile id="89" type="ice"/>
 <tile id="90" type="ice"/>
 <tile id="91" type="ice"/>
 <tile id="92" type="ice"/>
 <tile id="93" type="ice"/>
 <tile id="94" type="ice"/>
 <tile id="95" type="ice"/>
 <tile id="96" type="ice"/>
 <tile id="97" type="ice"/>
 <tile id="98" type="ice"/>
 <tile id="99" type="ice"/>
 <tile id="100" type="ice"/>
 <tile id="101" type="ice"/>
 <tile id="102" type="ice"/>
 <tile id="103" type="ice"/>
 <tile id="104" type="ice"/>
 <tile id="105" type="ice"/>
 <tile id="106" type="ice"/>
 <tile id="107" type="ice"/>
 <tile id="108" type="ice"/>
 <tile id="109" type="ice"/>
 <tile id="110" type="ice"/>
 <tile id="111" type="ice"/>
 <tile id="112" type="ice"/>
 <tile id="113" type="ice"/>
 <tile id="114" type="ice"/>
 <tile id="115" type="ice"/>
 <tile id="116" type="ice"/>
 <tile id="117" type="ice"/>
 <tile id="118" type="ice"/>
 <tile id="119" type="ice"/>
 <tile id="120" type="ice"/>
 <tile id="121" type="ice"/>
 <tile id="122" type="ice"/>
 <tile id="123" type="ice"/>
 <tile id="124" type="ice"/>
 <tile id="125" type="ice"/>
 <tile id="126" type="ice"/>
 <tile id="127" type="ice"/>
 <tile id="128" type="ice"/>
 <tile id="129" type="ice"/>
 <tile id="130" type="ice"/>
 <tile id="131" type="ice"/>
 <tile id="132" type="ice"/>
 <tile id="133" type="ice"/>
 <tile id="134" type="ice"/>
 <tile id="135" type="ice"/>
 <tile id="136" type="ice"/>
 <tile id="137" type="ice"/>
 <tile id="138" type="ice"/>
 <tile id="139" type="ice"/>
 <tile id="140" type="ice"/>
 <tile id="141" type="ice"/>
 <tile id="142" type="ice"/>
 <tile id="143" type="ice"/>
 <tile id="144" type="ice"/>
 <tile id="145" type="ice"/>
 <tile id="146" type="ice"/>
 <tile id="147" type="ice"/>
 <tile id="148" type="ice"/>
 <tile id="149" type="ice"/>
 <tile id="150" type="ice"/>
 <tile id="151" type="ice">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="152" type="ice">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="153" type="ice">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="154" type="ice">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="155" type="ice">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="156" type="ice">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="157" type="ice">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="158" type="thorns"/>
</tileset>
