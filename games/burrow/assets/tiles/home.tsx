<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="home" tilewidth="16" tileheight="16" tilecount="120" columns="20">
 <image source="home.png" width="320" height="96"/>
 <tile id="59">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="69" type="one-way"/>
 <tile id="70" type="one-way"/>
 <tile id="71" type="one-way"/>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="200"/>
   <frame tileid="73" duration="200"/>
   <frame tileid="74" duration="200"/>
   <frame tileid="75" duration="200"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="200"/>
   <frame tileid="78" duration="200"/>
   <frame tileid="79" duration="200"/>
   <frame tileid="80" duration="200"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="200"/>
   <frame tileid="82" duration="200"/>
   <frame tileid="83" duration="200"/>
   <frame tileid="84" duration="200"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="200"/>
   <frame tileid="88" duration="200"/>
   <frame tileid="89" duration="200"/>
   <frame tileid="90" duration="200"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="200"/>
   <frame tileid="112" duration="200"/>
   <frame tileid="113" duration="200"/>
   <frame tileid="114" duration="200"/>
  </animation>
 </tile>
</tileset>
