<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="48" tileheight="34" tilecount="19" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="start">
  <image source="things/start.png" width="10" height="14"/>
 </tile>
 <tile id="1" type="burrow">
  <image source="things/burrow.png" width="16" height="20"/>
 </tile>
 <tile id="2" type="carrot">
  <image source="things/carrot.png" width="12" height="14"/>
 </tile>
 <tile id="3" type="lantern">
  <image source="things/lantern.png" width="16" height="32"/>
 </tile>
 <tile id="4" type="toadstool">
  <image source="things/toadstool.png" width="22" height="12"/>
 </tile>
 <tile id="5" type="sign">
  <image source="things/sign.png" width="16" height="16"/>
 </tile>
 <tile id="6" type="ledge">
  <image source="things/ledge.png" width="16" height="8"/>
 </tile>
 <tile id="7" type="clod">
  <image source="things/clod.png" width="16" height="16"/>
 </tile>
 <tile id="8" type="lift">
  <image source="things/lift.png" width="48" height="8"/>
 </tile>
 <tile id="9" type="beetle">
  <image source="things/beetle.png" width="14" height="10"/>
 </tile>
 <tile id="10" type="hedgehog">
  <image source="things/hedgehog.png" width="14" height="10"/>
 </tile>
 <tile id="11" type="frog">
  <image source="things/frog.png" width="12" height="10"/>
 </tile>
 <tile id="12" type="bee">
  <image source="things/bee.png" width="12" height="10"/>
 </tile>
 <tile id="13" type="bat">
  <image source="things/bat.png" width="12" height="10"/>
 </tile>
 <tile id="14" type="crow">
  <image source="things/crow.png" width="12" height="10"/>
 </tile>
 <tile id="15" type="ember">
  <image source="things/ember.png" width="8" height="10"/>
 </tile>
 <tile id="16" type="icicle">
  <image source="things/icicle.png" width="6" height="16"/>
 </tile>
 <tile id="17" type="owl">
  <image source="things/owl.png" width="24" height="34"/>
 </tile>
 <tile id="18" type="family">
  <image source="things/family.png" width="10" height="14"/>
 </tile>
</tileset>
