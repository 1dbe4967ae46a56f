<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="tiles.png" width="128" height="112"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="solid"/>
 <tile id="3" type="slope-up"/>
 <tile id="4" type="slope-down"/>
 <tile id="5" type="one-way"/>
 <tile id="6" type="one-way"/>
 <tile id="7" type="one-way"/>
 <tile id="8" type="solid"/>
 <tile id="9" type="solid"/>
 <tile id="10" type="solid"/>
 <tile id="11" type="solid"/>
 <tile id="12" type="solid"/>
 <tile id="13" type="solid"/>
 <tile id="14" type="solid"/>
 <tile id="23" type="spikes"/>
 <tile id="24" type="coin">
  <animation>
   <frame tileid="24" duration="120"/>
   <frame tileid="25" duration="120"/>
   <frame tileid="26" duration="120"/>
   <frame tileid="27" duration="120"/>
  </animation>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="180"/>
   <frame tileid="33" duration="180"/>
   <frame tileid="34" duration="180"/>
   <frame tileid="35" duration="180"/>
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="140"/>
   <frame tileid="41" duration="140"/>
   <frame tileid="42" duration="140"/>
   <frame tileid="43" duration="140"/>
  </animation>
 </tile>
</tileset>
