<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="volcano" tilewidth="16" tileheight="16" tilecount="120" columns="20">
 <image source="volcano.png" width="320" height="96"/>
 <tile id="102">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="106" type="one-way"/>
 <tile id="107" type="one-way"/>
 <tile id="108" type="one-way"/>
</tileset>
