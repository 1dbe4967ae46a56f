<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cliffs" tilewidth="16" tileheight="16" tilecount="160" columns="20">
 <image source="cliffs.png" width="320" height="128"/>
 <tile id="89">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="92" type="thorns"/>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="200"/>
   <frame tileid="94" duration="200"/>
   <frame tileid="95" duration="200"/>
   <frame tileid="96" duration="200"/>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="200"/>
   <frame tileid="98" duration="200"/>
   <frame tileid="99" duration="200"/>
   <frame tileid="100" duration="200"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="200"/>
   <frame tileid="102" duration="200"/>
   <frame tileid="103" duration="200"/>
   <frame tileid="104" duration="200"/>
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="200"/>
   <frame tileid="106" duration="200"/>
   <frame tileid="107" duration="200"/>
   <frame tileid="108" duration="200"/>
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="200"/>
   <frame tileid="110" duration="200"/>
   <frame tileid="111" duration="200"/>
   <frame tileid="112" duration="200"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="200"/>
   <frame tileid="114" duration="200"/>
   <frame tileid="115" duration="200"/>
   <frame tileid="116" duration="200"/>
  </animation>
 </tile>
</tileset>
