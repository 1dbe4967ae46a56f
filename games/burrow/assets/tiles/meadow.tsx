<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="meadow" tilewidth="16" tileheight="16" tilecount="240" columns="20">
 <image source="meadow.png" width="320" height="192"/>
 <tile id="122">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="slope_left" type="float" value="0"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="1"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="slope_left" type="float" value="1"/>
   <property name="slope_right" type="float" value="0.5"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="slope_left" type="float" value="0.5"/>
   <property name="slope_right" type="float" value="0"/>
  </properties>
 </tile>
 <tile id="140" type="one-way"/>
 <tile id="141" type="one-way"/>
 <tile id="142" type="one-way"/>
 <tile id="143" type="thorns"/>
 <tile id="150">
  <animation>
   <frame tileid="150" duration="200"/>
   <frame tileid="151" duration="200"/>
   <frame tileid="152" duration="200"/>
   <frame tileid="153" duration="200"/>
  </animation>
 </tile>
 <tile id="155">
  <animation>
   <frame tileid="155" duration="200"/>
   <frame tileid="156" duration="200"/>
   <frame tileid="157" duration="200"/>
   <frame tileid="158" duration="200"/>
  </animation>
 </tile>
 <tile id="159">
  <animation>
   <frame tileid="159" duration="200"/>
   <frame tileid="160" duration="200"/>
   <frame tileid="161" duration="200"/>
   <frame tileid="162" duration="200"/>
  </animation>
 </tile>
 <tile id="163">
  <animation>
   <frame tileid="163" duration="200"/>
   <frame tileid="164" duration="200"/>
   <frame tileid="165" duration="200"/>
   <frame tileid="166" duration="200"/>
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="200"/>
   <frame tileid="168" duration="200"/>
   <frame tileid="169" duration="200"/>
   <frame tileid="170" duration="200"/>
  </animation>
 </tile>
 <tile id="173">
  <animation>
   <frame tileid="173" duration="200"/>
   <frame tileid="174" duration="200"/>
   <frame tileid="175" duration="200"/>
   <frame tileid="176" duration="200"/>
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="200"/>
   <frame tileid="178" duration="200"/>
   <frame tileid="179" duration="200"/>
   <frame tileid="180" duration="200"/>
  </animation>
 </tile>
</tileset>
