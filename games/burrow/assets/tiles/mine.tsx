<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mine" tilewidth="16" tileheight="16" tilecount="180" columns="20">
 <image source="mine.png" width="320" height="144"/>
 <tile id="133">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="137" type="thorns"/>
 <tile id="147">
  <animation>
   <frame tileid="147" duration="200"/>
   <frame tileid="148" duration="200"/>
   <frame tileid="149" duration="200"/>
   <frame tileid="150" duration="200"/>
  </animation>
 </tile>
 <tile id="151">
  <animation>
   <frame tileid="151" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
   <frame tileid="154" duration="200"/>
  </animation>
 </tile>
</tileset>
