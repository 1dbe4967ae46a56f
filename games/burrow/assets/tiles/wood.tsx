<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="wood" tilewidth="16" tileheight="16" tilecount="160" columns="20">
 <image source="wood.png" width="320" height="128"/>
 <tile id="98">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="105" type="one-way"/>
 <tile id="106" type="one-way"/>
 <tile id="107" type="one-way"/>
 <tile id="108" type="thorns"/>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="200"/>
   <frame tileid="110" duration="200"/>
   <frame tileid="111" duration="200"/>
   <frame tileid="112" duration="200"/>
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="200"/>
   <frame tileid="116" duration="200"/>
   <frame tileid="117" duration="200"/>
   <frame tileid="118" duration="200"/>
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="200"/>
   <frame tileid="126" duration="200"/>
   <frame tileid="127" duration="200"/>
   <frame tileid="128" duration="200"/>
  </animation>
 </tile>
 <tile id="149">
  <animation>
   <frame tileid="149" duration="200"/>
   <frame tileid="150" duration="200"/>
   <frame tileid="151" duration="200"/>
   <frame tileid="152" duration="200"/>
  </animation>
 </tile>
</tileset>
