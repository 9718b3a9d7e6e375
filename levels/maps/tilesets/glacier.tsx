<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glacier" tilewidth="16" tileheight="16" tilecount="1824" columns="32">
 <image source="glacier.png" width="512" height="912"></image>
 <tile id="0">
  <properties>
   <property name="piece" value="wall top 1x1"></property>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="piece" value="wall face 1x1"></property>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="piece" value="rough face 1x1"></property>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="piece" value="shadow 1x1"></property>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="piece" value="floor 1x2"></property>
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="piece" value="floor 1x2"></property>
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="piece" value="floor 1x2"></property>
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="piece" value="floor 2x1"></property>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="piece" value="floor 2x1"></property>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="piece" value="floor 2x1"></property>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="piece" value="inlay 1x1"></property>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="piece" value="deck 1x1"></property>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="piece" value="grate 1x1"></property>
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="piece" value="pit 1x1"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="577">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="578">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="579">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="580">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="584">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="586">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="588">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="589">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="590">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="591">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="595">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="596">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="597">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="598">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="599">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="600">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="602">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="603">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="604">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="605">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="606">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="607">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="615">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="625">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="626">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="627">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="628">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="629">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="630">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="631">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="632">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="633">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="634">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="635">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="636">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="637">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="638">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="639">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="piece" value="crates 2x2"></property>
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="piece" value="crystal 1x2"></property>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="piece" value="brazier 1x2"></property>
  </properties>
  <animation>
   <frame tileid="677" duration="150"></frame>
   <frame tileid="678" duration="150"></frame>
   <frame tileid="679" duration="150"></frame>
   <frame tileid="680" duration="150"></frame>
  </animation>
 </tile>
 <tile id="709">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="709" duration="150"></frame>
   <frame tileid="710" duration="150"></frame>
   <frame tileid="711" duration="150"></frame>
   <frame tileid="712" duration="150"></frame>
  </animation>
 </tile>
 <tile id="681">
  <properties>
   <property name="piece" value="lamp post 1x2"></property>
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="light" type="color" value="#fff2dc94"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="piece" value="pipes 3x2"></property>
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="piece" value="column 1x3"></property>
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="piece" value="statue 2x3"></property>
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="piece" value="crystals 2x3"></property>
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="piece" value="boulder 2x3"></property>
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="piece" value="anvil 3x3"></property>
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="piece" value="piston 2x3"></property>
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="piece" value="tank 2x3"></property>
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="762">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="piece" value="engine 4x4"></property>
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="764">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="766">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="795">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="796">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="797">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="798">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="800">
  <properties>
   <property name="piece" value="crucible 3x4"></property>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="833">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="834">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="803">
  <properties>
   <property name="piece" value="boiler 3x5"></property>
  </properties>
  <animation>
   <frame tileid="803" duration="150"></frame>
   <frame tileid="806" duration="150"></frame>
   <frame tileid="809" duration="150"></frame>
   <frame tileid="812" duration="150"></frame>
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="150"></frame>
   <frame tileid="807" duration="150"></frame>
   <frame tileid="810" duration="150"></frame>
   <frame tileid="813" duration="150"></frame>
  </animation>
 </tile>
 <tile id="805">
  <animation>
   <frame tileid="805" duration="150"></frame>
   <frame tileid="808" duration="150"></frame>
   <frame tileid="811" duration="150"></frame>
   <frame tileid="814" duration="150"></frame>
  </animation>
 </tile>
 <tile id="835">
  <animation>
   <frame tileid="835" duration="150"></frame>
   <frame tileid="838" duration="150"></frame>
   <frame tileid="841" duration="150"></frame>
   <frame tileid="844" duration="150"></frame>
  </animation>
 </tile>
 <tile id="836">
  <animation>
   <frame tileid="836" duration="150"></frame>
   <frame tileid="839" duration="150"></frame>
   <frame tileid="842" duration="150"></frame>
   <frame tileid="845" duration="150"></frame>
  </animation>
 </tile>
 <tile id="837">
  <animation>
   <frame tileid="837" duration="150"></frame>
   <frame tileid="840" duration="150"></frame>
   <frame tileid="843" duration="150"></frame>
   <frame tileid="846" duration="150"></frame>
  </animation>
 </tile>
 <tile id="867">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="867" duration="150"></frame>
   <frame tileid="870" duration="150"></frame>
   <frame tileid="873" duration="150"></frame>
   <frame tileid="876" duration="150"></frame>
  </animation>
 </tile>
 <tile id="868">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="868" duration="150"></frame>
   <frame tileid="871" duration="150"></frame>
   <frame tileid="874" duration="150"></frame>
   <frame tileid="877" duration="150"></frame>
  </animation>
 </tile>
 <tile id="869">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="869" duration="150"></frame>
   <frame tileid="872" duration="150"></frame>
   <frame tileid="875" duration="150"></frame>
   <frame tileid="878" duration="150"></frame>
  </animation>
 </tile>
 <tile id="899">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="899" duration="150"></frame>
   <frame tileid="902" duration="150"></frame>
   <frame tileid="905" duration="150"></frame>
   <frame tileid="908" duration="150"></frame>
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="900" duration="150"></frame>
   <frame tileid="903" duration="150"></frame>
   <frame tileid="906" duration="150"></frame>
   <frame tileid="909" duration="150"></frame>
  </animation>
 </tile>
 <tile id="901">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="901" duration="150"></frame>
   <frame tileid="904" duration="150"></frame>
   <frame tileid="907" duration="150"></frame>
   <frame tileid="910" duration="150"></frame>
  </animation>
 </tile>
 <tile id="931">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="931" duration="150"></frame>
   <frame tileid="934" duration="150"></frame>
   <frame tileid="937" duration="150"></frame>
   <frame tileid="940" duration="150"></frame>
  </animation>
 </tile>
 <tile id="932">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="932" duration="150"></frame>
   <frame tileid="935" duration="150"></frame>
   <frame tileid="938" duration="150"></frame>
   <frame tileid="941" duration="150"></frame>
  </animation>
 </tile>
 <tile id="933">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="933" duration="150"></frame>
   <frame tileid="936" duration="150"></frame>
   <frame tileid="939" duration="150"></frame>
   <frame tileid="942" duration="150"></frame>
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="piece" value="great gear 5x5"></property>
  </properties>
 </tile>
 <tile id="879">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="881">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="882">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="883">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="915">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="944">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="piece" value="sentinel 5x5"></property>
  </properties>
 </tile>
 <tile id="884">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="885">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="886">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="887">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="888">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="916">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="917">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="piece" value="lamp 1x2"></property>
  </properties>
  <animation>
   <frame tileid="960" duration="150"></frame>
   <frame tileid="961" duration="150"></frame>
   <frame tileid="962" duration="150"></frame>
   <frame tileid="963" duration="150"></frame>
  </animation>
 </tile>
 <tile id="992">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
  <animation>
   <frame tileid="992" duration="150"></frame>
   <frame tileid="993" duration="150"></frame>
   <frame tileid="994" duration="150"></frame>
   <frame tileid="995" duration="150"></frame>
  </animation>
 </tile>
 <tile id="964">
  <properties>
   <property name="piece" value="banner 1x2"></property>
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="piece" value="pilaster 1x2"></property>
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="piece" value="downpipe 1x2"></property>
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="piece" value="chains 1x2"></property>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="piece" value="gauges 2x2"></property>
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="piece" value="window 2x2"></property>
  </properties>
 </tile>
 <tile id="1003">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="piece" value="clockwork 2x2"></property>
  </properties>
 </tile>
 <tile id="974">
  <properties>
   <property name="piece" value="hearth 3x2"></property>
  </properties>
  <animation>
   <frame tileid="974" duration="150"></frame>
   <frame tileid="977" duration="150"></frame>
   <frame tileid="980" duration="150"></frame>
   <frame tileid="983" duration="150"></frame>
  </animation>
 </tile>
 <tile id="975">
  <animation>
   <frame tileid="975" duration="150"></frame>
   <frame tileid="978" duration="150"></frame>
   <frame tileid="981" duration="150"></frame>
   <frame tileid="984" duration="150"></frame>
  </animation>
 </tile>
 <tile id="976">
  <animation>
   <frame tileid="976" duration="150"></frame>
   <frame tileid="979" duration="150"></frame>
   <frame tileid="982" duration="150"></frame>
   <frame tileid="985" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1006">
  <animation>
   <frame tileid="1006" duration="150"></frame>
   <frame tileid="1009" duration="150"></frame>
   <frame tileid="1012" duration="150"></frame>
   <frame tileid="1015" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1007">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="6"></property>
  </properties>
  <animation>
   <frame tileid="1007" duration="150"></frame>
   <frame tileid="1010" duration="150"></frame>
   <frame tileid="1013" duration="150"></frame>
   <frame tileid="1016" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1008">
  <animation>
   <frame tileid="1008" duration="150"></frame>
   <frame tileid="1011" duration="150"></frame>
   <frame tileid="1014" duration="150"></frame>
   <frame tileid="1017" duration="150"></frame>
  </animation>
 </tile>
 <tile id="986">
  <properties>
   <property name="piece" value="spout 2x3"></property>
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="4"></property>
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="piece" value="idol 6x4"></property>
  </properties>
  <animation>
   <frame tileid="1056" duration="150"></frame>
   <frame tileid="1062" duration="150"></frame>
   <frame tileid="1068" duration="150"></frame>
   <frame tileid="1074" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1057">
  <animation>
   <frame tileid="1057" duration="150"></frame>
   <frame tileid="1063" duration="150"></frame>
   <frame tileid="1069" duration="150"></frame>
   <frame tileid="1075" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1058">
  <animation>
   <frame tileid="1058" duration="150"></frame>
   <frame tileid="1064" duration="150"></frame>
   <frame tileid="1070" duration="150"></frame>
   <frame tileid="1076" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1059">
  <animation>
   <frame tileid="1059" duration="150"></frame>
   <frame tileid="1065" duration="150"></frame>
   <frame tileid="1071" duration="150"></frame>
   <frame tileid="1077" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1060">
  <animation>
   <frame tileid="1060" duration="150"></frame>
   <frame tileid="1066" duration="150"></frame>
   <frame tileid="1072" duration="150"></frame>
   <frame tileid="1078" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1061">
  <animation>
   <frame tileid="1061" duration="150"></frame>
   <frame tileid="1067" duration="150"></frame>
   <frame tileid="1073" duration="150"></frame>
   <frame tileid="1079" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1088">
  <animation>
   <frame tileid="1088" duration="150"></frame>
   <frame tileid="1094" duration="150"></frame>
   <frame tileid="1100" duration="150"></frame>
   <frame tileid="1106" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1089">
  <animation>
   <frame tileid="1089" duration="150"></frame>
   <frame tileid="1095" duration="150"></frame>
   <frame tileid="1101" duration="150"></frame>
   <frame tileid="1107" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1090" duration="150"></frame>
   <frame tileid="1096" duration="150"></frame>
   <frame tileid="1102" duration="150"></frame>
   <frame tileid="1108" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1091">
  <animation>
   <frame tileid="1091" duration="150"></frame>
   <frame tileid="1097" duration="150"></frame>
   <frame tileid="1103" duration="150"></frame>
   <frame tileid="1109" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1092">
  <animation>
   <frame tileid="1092" duration="150"></frame>
   <frame tileid="1098" duration="150"></frame>
   <frame tileid="1104" duration="150"></frame>
   <frame tileid="1110" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1093">
  <animation>
   <frame tileid="1093" duration="150"></frame>
   <frame tileid="1099" duration="150"></frame>
   <frame tileid="1105" duration="150"></frame>
   <frame tileid="1111" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1120">
  <animation>
   <frame tileid="1120" duration="150"></frame>
   <frame tileid="1126" duration="150"></frame>
   <frame tileid="1132" duration="150"></frame>
   <frame tileid="1138" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1121">
  <animation>
   <frame tileid="1121" duration="150"></frame>
   <frame tileid="1127" duration="150"></frame>
   <frame tileid="1133" duration="150"></frame>
   <frame tileid="1139" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1122">
  <animation>
   <frame tileid="1122" duration="150"></frame>
   <frame tileid="1128" duration="150"></frame>
   <frame tileid="1134" duration="150"></frame>
   <frame tileid="1140" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1123">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="9"></property>
  </properties>
  <animation>
   <frame tileid="1123" duration="150"></frame>
   <frame tileid="1129" duration="150"></frame>
   <frame tileid="1135" duration="150"></frame>
   <frame tileid="1141" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1124">
  <animation>
   <frame tileid="1124" duration="150"></frame>
   <frame tileid="1130" duration="150"></frame>
   <frame tileid="1136" duration="150"></frame>
   <frame tileid="1142" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1125">
  <animation>
   <frame tileid="1125" duration="150"></frame>
   <frame tileid="1131" duration="150"></frame>
   <frame tileid="1137" duration="150"></frame>
   <frame tileid="1143" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1152">
  <animation>
   <frame tileid="1152" duration="150"></frame>
   <frame tileid="1158" duration="150"></frame>
   <frame tileid="1164" duration="150"></frame>
   <frame tileid="1170" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="150"></frame>
   <frame tileid="1159" duration="150"></frame>
   <frame tileid="1165" duration="150"></frame>
   <frame tileid="1171" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1154" duration="150"></frame>
   <frame tileid="1160" duration="150"></frame>
   <frame tileid="1166" duration="150"></frame>
   <frame tileid="1172" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1155">
  <animation>
   <frame tileid="1155" duration="150"></frame>
   <frame tileid="1161" duration="150"></frame>
   <frame tileid="1167" duration="150"></frame>
   <frame tileid="1173" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1156">
  <animation>
   <frame tileid="1156" duration="150"></frame>
   <frame tileid="1162" duration="150"></frame>
   <frame tileid="1168" duration="150"></frame>
   <frame tileid="1174" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1157">
  <animation>
   <frame tileid="1157" duration="150"></frame>
   <frame tileid="1163" duration="150"></frame>
   <frame tileid="1169" duration="150"></frame>
   <frame tileid="1175" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1080">
  <properties>
   <property name="piece" value="buried 7x7"></property>
  </properties>
 </tile>
 <tile id="1280">
  <properties>
   <property name="piece" value="buried 5x4"></property>
  </properties>
 </tile>
 <tile id="1285">
  <properties>
   <property name="piece" value="buried 3x3"></property>
  </properties>
 </tile>
 <tile id="1288">
  <properties>
   <property name="piece" value="buried 2x3"></property>
  </properties>
 </tile>
 <tile id="1290">
  <properties>
   <property name="piece" value="buried 6x2"></property>
  </properties>
 </tile>
 <tile id="1408">
  <properties>
   <property name="piece" value="great seal 9x9"></property>
  </properties>
 </tile>
 <tile id="1417">
  <properties>
   <property name="piece" value="seal 5x5"></property>
  </properties>
 </tile>
 <tile id="1422">
  <properties>
   <property name="piece" value="drain 2x2"></property>
  </properties>
 </tile>
 <tile id="1424">
  <properties>
   <property name="piece" value="rails across 1x2"></property>
  </properties>
 </tile>
 <tile id="1425">
  <properties>
   <property name="piece" value="rails down 2x1"></property>
  </properties>
 </tile>
 <tile id="1427">
  <properties>
   <property name="piece" value="conveyor 1x2"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1427" duration="150"></frame>
   <frame tileid="1428" duration="150"></frame>
   <frame tileid="1429" duration="150"></frame>
   <frame tileid="1430" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1459">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1459" duration="150"></frame>
   <frame tileid="1460" duration="150"></frame>
   <frame tileid="1461" duration="150"></frame>
   <frame tileid="1462" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1696">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1697">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1698">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1699">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1700">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1701">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1702">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1703">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1704">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1705">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1706">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1707">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1708">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1709">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1710">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1711">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="1712">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="1714">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="1716">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <wangsets>
  <wangset name="wall top" type="mixed" tile="0">
   <wangcolor name="wall top" color="#7fe7ff" tile="0" probability="1"></wangcolor>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="13" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="14" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="15" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="16" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="18" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="19" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="20" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="21" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="22" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="23" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="24" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="25" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="26" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="27" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="28" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="29" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="30" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="31" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="33" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="34" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="35" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="36" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="37" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="38" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="39" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="40" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="41" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="43" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="44" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="45" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="46" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="47" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="48" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="49" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="50" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="51" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="52" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="53" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="54" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="55" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="56" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="57" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="58" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="59" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="wall face" type="edge" tile="64">
   <wangcolor name="wall face" color="#7fe7ff" tile="64" probability="1"></wangcolor>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="68" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="69" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="70" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="71" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="72" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="73" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="74" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="75" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="76" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="77" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="78" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="81" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="82" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="84" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="85" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="86" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="87" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="88" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="89" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="90" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="91" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="92" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="93" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="94" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="95" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="96" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="97" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="98" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="99" wangid="1,0,1,0,1,0,1,0"></wangtile>
  </wangset>
  <wangset name="rough face" type="edge" tile="128">
   <wangcolor name="rough face" color="#7fe7ff" tile="128" probability="1"></wangcolor>
   <wangtile tileid="129" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="130" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="131" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="132" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="133" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="134" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="135" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="136" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="137" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="138" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="139" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="140" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="141" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="142" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="143" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="144" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="145" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="146" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="147" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="148" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="149" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="150" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="151" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="152" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="153" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="154" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="155" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="156" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="157" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="158" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="159" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="160" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="161" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="162" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="163" wangid="1,0,1,0,1,0,1,0"></wangtile>
  </wangset>
  <wangset name="shadow" type="mixed" tile="192">
   <wangcolor name="shadow" color="#7fe7ff" tile="192" probability="1"></wangcolor>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="197" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="198" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="200" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="201" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="203" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="204" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="205" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="209" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="210" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="212" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="213" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="214" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="215" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="216" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="217" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="220" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="221" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="222" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="223" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="224" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="226" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="227" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="228" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="229" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="230" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="232" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="233" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="234" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="235" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="236" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="238" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="inlay" type="mixed" tile="320">
   <wangcolor name="inlay" color="#7fe7ff" tile="320" probability="1"></wangcolor>
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="322" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="323" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="324" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="325" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="326" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="327" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="328" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="329" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="330" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="331" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="332" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="333" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="334" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="335" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="336" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="337" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="338" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="339" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="340" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="341" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="342" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="343" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="344" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="345" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="346" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="347" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="348" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="349" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="350" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="351" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="352" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="353" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="354" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="355" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="356" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="357" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="358" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="359" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="360" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="361" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="362" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="363" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="364" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="365" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="366" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="367" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="368" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="369" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="370" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="371" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="372" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="373" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="374" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="375" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="376" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="deck" type="mixed" tile="384">
   <wangcolor name="deck" color="#7fe7ff" tile="384" probability="1"></wangcolor>
   <wangtile tileid="385" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="386" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="388" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="389" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="390" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="391" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="392" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="393" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="394" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="395" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="396" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="397" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="398" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="399" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="400" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="401" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="402" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="403" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="404" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="405" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="406" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="407" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="408" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="409" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="410" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="411" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="412" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="413" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="414" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="415" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="416" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="417" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="418" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="419" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="420" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="421" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="422" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="423" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="424" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="425" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="426" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="427" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="428" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="429" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="430" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="431" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="432" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="433" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="434" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="435" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="436" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="437" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="438" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="439" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="440" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="grate" type="mixed" tile="448">
   <wangcolor name="grate" color="#7fe7ff" tile="448" probability="1"></wangcolor>
   <wangtile tileid="449" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="450" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="451" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="452" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="453" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="454" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="455" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="456" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="457" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="458" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="459" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="460" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="461" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="462" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="463" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="464" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="465" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="466" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="467" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="468" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="469" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="470" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="471" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="472" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="473" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="474" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="475" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="476" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="477" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="478" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="479" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="480" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="481" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="482" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="483" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="484" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="485" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="486" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="487" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="488" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="489" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="490" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="491" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="492" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="493" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="494" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="drift" type="corner" tile="512">
   <wangcolor name="drift" color="#7fe7ff" tile="512" probability="1"></wangcolor>
   <wangtile tileid="512" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="513" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="514" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="515" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="516" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="517" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="518" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="519" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="520" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="521" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="522" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="523" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="524" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="525" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="526" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="527" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="528" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="529" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="530" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="531" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="532" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="533" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="534" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="535" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="536" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="537" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="538" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="539" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="540" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="541" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="542" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="543" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="544" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="545" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="546" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="547" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="548" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="549" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="550" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="551" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="552" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="553" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="554" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="555" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="556" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="557" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="558" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="559" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="560" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="561" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="562" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="563" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="564" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="565" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="566" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="567" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="568" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="569" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="570" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="571" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="pit" type="mixed" tile="576">
   <wangcolor name="pit" color="#7fe7ff" tile="576" probability="1"></wangcolor>
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="578" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="579" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="580" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="581" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="582" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="583" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="584" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="585" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="586" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="587" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="588" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="589" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="590" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="591" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="592" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="593" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="594" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="595" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="596" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="597" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="598" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="599" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="600" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="601" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="602" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="603" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="604" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="605" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="606" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="607" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="608" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="609" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="610" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="611" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="612" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="613" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="614" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="615" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="616" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="617" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="618" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="619" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="620" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="621" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="622" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="623" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="624" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="625" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="626" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="627" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="628" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="629" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="630" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="631" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="632" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="633" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="634" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="635" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="636" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="637" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="638" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="639" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="640" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="641" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="642" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="643" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="644" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="645" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="646" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="647" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="cobbles" type="corner" tile="1760">
   <wangcolor name="cobbles" color="#7fe7ff" tile="1760" probability="1"></wangcolor>
   <wangtile tileid="1760" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="1761" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="1762" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="1763" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="1764" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="1765" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="1766" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="1767" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="1768" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="1769" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="1770" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="1771" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="1772" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="1773" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="1774" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="1775" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="1776" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="1777" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="1778" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="1779" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="1780" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="1781" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="1782" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="1783" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="1784" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="1785" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="1786" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="1787" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="1788" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="1789" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="1790" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="1791" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="1792" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="1793" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="1794" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="1795" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="1796" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="1797" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="1798" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="1799" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="1800" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="1801" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="1802" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="1803" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="1804" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
 </wangsets>
</tileset>
