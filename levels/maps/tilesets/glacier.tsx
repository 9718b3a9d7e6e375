<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="glacier" tilewidth="16" tileheight="16" tilecount="2432" columns="32">
 <image source="glacier.png" width="512" height="1216"></image>
 <tile id="0">
  <properties>
   <property name="piece" value="wall top 1x1"></property>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="piece" value="pillar top 1x1"></property>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="piece" value="wall face 1x1"></property>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="piece" value="rough face 1x1"></property>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="piece" value="shadow 1x1"></property>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="piece" value="floor 2x2"></property>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="piece" value="floor 1x2"></property>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="piece" value="floor 1x2"></property>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="piece" value="floor 1x2"></property>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="piece" value="floor 2x1"></property>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="piece" value="floor 2x1"></property>
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="piece" value="floor 2x1"></property>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="piece" value="floor 1x1"></property>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="piece" value="inlay 1x1"></property>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="piece" value="deck 1x1"></property>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="piece" value="grate 1x1"></property>
  </properties>
 </tile>
 <tile id="640">
  <properties>
   <property name="piece" value="pit 1x1"></property>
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
 <tile id="648">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="680">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="768">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="piece" value="crates 2x2"></property>
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="piece" value="rack 2x2"></property>
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="piece" value="cart 2x2"></property>
  </properties>
 </tile>
 <tile id="774">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="775">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="piece" value="bench 3x2"></property>
  </properties>
 </tile>
 <tile id="776">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="777">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="778">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="piece" value="crates 2x2"></property>
  </properties>
 </tile>
 <tile id="779">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="780">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="piece" value="crystal 1x2"></property>
  </properties>
 </tile>
 <tile id="781">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="piece" value="brazier 1x2"></property>
  </properties>
  <animation>
   <frame tileid="750" duration="150"></frame>
   <frame tileid="751" duration="150"></frame>
   <frame tileid="752" duration="150"></frame>
   <frame tileid="753" duration="150"></frame>
  </animation>
 </tile>
 <tile id="782">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="782" duration="150"></frame>
   <frame tileid="783" duration="150"></frame>
   <frame tileid="784" duration="150"></frame>
   <frame tileid="785" duration="150"></frame>
  </animation>
 </tile>
 <tile id="754">
  <properties>
   <property name="piece" value="lamp post 1x2"></property>
  </properties>
 </tile>
 <tile id="786">
  <properties>
   <property name="light" type="color" value="#fff2dc94"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="piece" value="pipes 3x2"></property>
  </properties>
 </tile>
 <tile id="787">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="788">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="789">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="piece" value="column 1x3"></property>
  </properties>
 </tile>
 <tile id="822">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="piece" value="statue 2x3"></property>
  </properties>
 </tile>
 <tile id="823">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="824">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="piece" value="crystals 2x3"></property>
  </properties>
 </tile>
 <tile id="794">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="825">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="826">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="763">
  <properties>
   <property name="piece" value="boulder 2x3"></property>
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
 <tile id="827">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="828">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="765">
  <properties>
   <property name="piece" value="anvil 3x3"></property>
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
 <tile id="799">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="829">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="830">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="831">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="832">
  <properties>
   <property name="piece" value="piston 2x3"></property>
  </properties>
 </tile>
 <tile id="864">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="865">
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
 <tile id="834">
  <properties>
   <property name="piece" value="tank 2x3"></property>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="867">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="898">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="899">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="836">
  <properties>
   <property name="piece" value="engine 4x4"></property>
  </properties>
 </tile>
 <tile id="868">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="870">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="871">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="903">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="840">
  <properties>
   <property name="piece" value="crucible 3x4"></property>
  </properties>
 </tile>
 <tile id="872">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="873">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="904">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="937">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="938">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="843">
  <properties>
   <property name="piece" value="boiler 3x5"></property>
  </properties>
  <animation>
   <frame tileid="843" duration="150"></frame>
   <frame tileid="846" duration="150"></frame>
   <frame tileid="849" duration="150"></frame>
   <frame tileid="852" duration="150"></frame>
  </animation>
 </tile>
 <tile id="844">
  <animation>
   <frame tileid="844" duration="150"></frame>
   <frame tileid="847" duration="150"></frame>
   <frame tileid="850" duration="150"></frame>
   <frame tileid="853" duration="150"></frame>
  </animation>
 </tile>
 <tile id="845">
  <animation>
   <frame tileid="845" duration="150"></frame>
   <frame tileid="848" duration="150"></frame>
   <frame tileid="851" duration="150"></frame>
   <frame tileid="854" duration="150"></frame>
  </animation>
 </tile>
 <tile id="875">
  <animation>
   <frame tileid="875" duration="150"></frame>
   <frame tileid="878" duration="150"></frame>
   <frame tileid="881" duration="150"></frame>
   <frame tileid="884" duration="150"></frame>
  </animation>
 </tile>
 <tile id="876">
  <animation>
   <frame tileid="876" duration="150"></frame>
   <frame tileid="879" duration="150"></frame>
   <frame tileid="882" duration="150"></frame>
   <frame tileid="885" duration="150"></frame>
  </animation>
 </tile>
 <tile id="877">
  <animation>
   <frame tileid="877" duration="150"></frame>
   <frame tileid="880" duration="150"></frame>
   <frame tileid="883" duration="150"></frame>
   <frame tileid="886" duration="150"></frame>
  </animation>
 </tile>
 <tile id="907">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="907" duration="150"></frame>
   <frame tileid="910" duration="150"></frame>
   <frame tileid="913" duration="150"></frame>
   <frame tileid="916" duration="150"></frame>
  </animation>
 </tile>
 <tile id="908">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="908" duration="150"></frame>
   <frame tileid="911" duration="150"></frame>
   <frame tileid="914" duration="150"></frame>
   <frame tileid="917" duration="150"></frame>
  </animation>
 </tile>
 <tile id="909">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="909" duration="150"></frame>
   <frame tileid="912" duration="150"></frame>
   <frame tileid="915" duration="150"></frame>
   <frame tileid="918" duration="150"></frame>
  </animation>
 </tile>
 <tile id="939">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="939" duration="150"></frame>
   <frame tileid="942" duration="150"></frame>
   <frame tileid="945" duration="150"></frame>
   <frame tileid="948" duration="150"></frame>
  </animation>
 </tile>
 <tile id="940">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="940" duration="150"></frame>
   <frame tileid="943" duration="150"></frame>
   <frame tileid="946" duration="150"></frame>
   <frame tileid="949" duration="150"></frame>
  </animation>
 </tile>
 <tile id="941">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="941" duration="150"></frame>
   <frame tileid="944" duration="150"></frame>
   <frame tileid="947" duration="150"></frame>
   <frame tileid="950" duration="150"></frame>
  </animation>
 </tile>
 <tile id="971">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="971" duration="150"></frame>
   <frame tileid="974" duration="150"></frame>
   <frame tileid="977" duration="150"></frame>
   <frame tileid="980" duration="150"></frame>
  </animation>
 </tile>
 <tile id="972">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="972" duration="150"></frame>
   <frame tileid="975" duration="150"></frame>
   <frame tileid="978" duration="150"></frame>
   <frame tileid="981" duration="150"></frame>
  </animation>
 </tile>
 <tile id="973">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="973" duration="150"></frame>
   <frame tileid="976" duration="150"></frame>
   <frame tileid="979" duration="150"></frame>
   <frame tileid="982" duration="150"></frame>
  </animation>
 </tile>
 <tile id="855">
  <properties>
   <property name="piece" value="great gear 5x5"></property>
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
 <tile id="921">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="923">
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
 <tile id="953">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="992">
  <properties>
   <property name="piece" value="sentinel 5x5"></property>
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1058">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1059">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1060">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1088">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1089">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1090">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1091">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1092">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1120">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1121">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1122">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1123">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1124">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1152">
  <properties>
   <property name="piece" value="lamp 1x2"></property>
  </properties>
  <animation>
   <frame tileid="1152" duration="150"></frame>
   <frame tileid="1153" duration="150"></frame>
   <frame tileid="1154" duration="150"></frame>
   <frame tileid="1155" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1184">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
  <animation>
   <frame tileid="1184" duration="150"></frame>
   <frame tileid="1185" duration="150"></frame>
   <frame tileid="1186" duration="150"></frame>
   <frame tileid="1187" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1156">
  <properties>
   <property name="piece" value="banner 1x2"></property>
  </properties>
 </tile>
 <tile id="1157">
  <properties>
   <property name="piece" value="pilaster 1x2"></property>
  </properties>
 </tile>
 <tile id="1158">
  <properties>
   <property name="piece" value="downpipe 1x2"></property>
  </properties>
 </tile>
 <tile id="1159">
  <properties>
   <property name="piece" value="chains 1x2"></property>
  </properties>
 </tile>
 <tile id="1160">
  <properties>
   <property name="piece" value="gauges 2x2"></property>
  </properties>
 </tile>
 <tile id="1162">
  <properties>
   <property name="piece" value="window 2x2"></property>
  </properties>
 </tile>
 <tile id="1195">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="1164">
  <properties>
   <property name="piece" value="clockwork 2x2"></property>
  </properties>
 </tile>
 <tile id="1166">
  <properties>
   <property name="piece" value="hearth 3x2"></property>
  </properties>
  <animation>
   <frame tileid="1166" duration="150"></frame>
   <frame tileid="1169" duration="150"></frame>
   <frame tileid="1172" duration="150"></frame>
   <frame tileid="1175" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1167">
  <animation>
   <frame tileid="1167" duration="150"></frame>
   <frame tileid="1170" duration="150"></frame>
   <frame tileid="1173" duration="150"></frame>
   <frame tileid="1176" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1168">
  <animation>
   <frame tileid="1168" duration="150"></frame>
   <frame tileid="1171" duration="150"></frame>
   <frame tileid="1174" duration="150"></frame>
   <frame tileid="1177" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1198">
  <animation>
   <frame tileid="1198" duration="150"></frame>
   <frame tileid="1201" duration="150"></frame>
   <frame tileid="1204" duration="150"></frame>
   <frame tileid="1207" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1199">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="6"></property>
  </properties>
  <animation>
   <frame tileid="1199" duration="150"></frame>
   <frame tileid="1202" duration="150"></frame>
   <frame tileid="1205" duration="150"></frame>
   <frame tileid="1208" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1200">
  <animation>
   <frame tileid="1200" duration="150"></frame>
   <frame tileid="1203" duration="150"></frame>
   <frame tileid="1206" duration="150"></frame>
   <frame tileid="1209" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1178">
  <properties>
   <property name="piece" value="spout 2x3"></property>
  </properties>
 </tile>
 <tile id="1211">
  <properties>
   <property name="light" type="color" value="#ff7cc8e4"></property>
   <property name="light_radius" type="float" value="4"></property>
  </properties>
 </tile>
 <tile id="1248">
  <properties>
   <property name="piece" value="idol 6x4"></property>
  </properties>
  <animation>
   <frame tileid="1248" duration="150"></frame>
   <frame tileid="1254" duration="150"></frame>
   <frame tileid="1260" duration="150"></frame>
   <frame tileid="1266" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1249">
  <animation>
   <frame tileid="1249" duration="150"></frame>
   <frame tileid="1255" duration="150"></frame>
   <frame tileid="1261" duration="150"></frame>
   <frame tileid="1267" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1250">
  <animation>
   <frame tileid="1250" duration="150"></frame>
   <frame tileid="1256" duration="150"></frame>
   <frame tileid="1262" duration="150"></frame>
   <frame tileid="1268" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1251">
  <animation>
   <frame tileid="1251" duration="150"></frame>
   <frame tileid="1257" duration="150"></frame>
   <frame tileid="1263" duration="150"></frame>
   <frame tileid="1269" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1252">
  <animation>
   <frame tileid="1252" duration="150"></frame>
   <frame tileid="1258" duration="150"></frame>
   <frame tileid="1264" duration="150"></frame>
   <frame tileid="1270" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1253">
  <animation>
   <frame tileid="1253" duration="150"></frame>
   <frame tileid="1259" duration="150"></frame>
   <frame tileid="1265" duration="150"></frame>
   <frame tileid="1271" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1280">
  <animation>
   <frame tileid="1280" duration="150"></frame>
   <frame tileid="1286" duration="150"></frame>
   <frame tileid="1292" duration="150"></frame>
   <frame tileid="1298" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1281">
  <animation>
   <frame tileid="1281" duration="150"></frame>
   <frame tileid="1287" duration="150"></frame>
   <frame tileid="1293" duration="150"></frame>
   <frame tileid="1299" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1282">
  <animation>
   <frame tileid="1282" duration="150"></frame>
   <frame tileid="1288" duration="150"></frame>
   <frame tileid="1294" duration="150"></frame>
   <frame tileid="1300" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1283">
  <animation>
   <frame tileid="1283" duration="150"></frame>
   <frame tileid="1289" duration="150"></frame>
   <frame tileid="1295" duration="150"></frame>
   <frame tileid="1301" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1284">
  <animation>
   <frame tileid="1284" duration="150"></frame>
   <frame tileid="1290" duration="150"></frame>
   <frame tileid="1296" duration="150"></frame>
   <frame tileid="1302" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1285">
  <animation>
   <frame tileid="1285" duration="150"></frame>
   <frame tileid="1291" duration="150"></frame>
   <frame tileid="1297" duration="150"></frame>
   <frame tileid="1303" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1312">
  <animation>
   <frame tileid="1312" duration="150"></frame>
   <frame tileid="1318" duration="150"></frame>
   <frame tileid="1324" duration="150"></frame>
   <frame tileid="1330" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1313">
  <animation>
   <frame tileid="1313" duration="150"></frame>
   <frame tileid="1319" duration="150"></frame>
   <frame tileid="1325" duration="150"></frame>
   <frame tileid="1331" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1314">
  <animation>
   <frame tileid="1314" duration="150"></frame>
   <frame tileid="1320" duration="150"></frame>
   <frame tileid="1326" duration="150"></frame>
   <frame tileid="1332" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1315">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="9"></property>
  </properties>
  <animation>
   <frame tileid="1315" duration="150"></frame>
   <frame tileid="1321" duration="150"></frame>
   <frame tileid="1327" duration="150"></frame>
   <frame tileid="1333" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="150"></frame>
   <frame tileid="1322" duration="150"></frame>
   <frame tileid="1328" duration="150"></frame>
   <frame tileid="1334" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1317">
  <animation>
   <frame tileid="1317" duration="150"></frame>
   <frame tileid="1323" duration="150"></frame>
   <frame tileid="1329" duration="150"></frame>
   <frame tileid="1335" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1344">
  <animation>
   <frame tileid="1344" duration="150"></frame>
   <frame tileid="1350" duration="150"></frame>
   <frame tileid="1356" duration="150"></frame>
   <frame tileid="1362" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1345">
  <animation>
   <frame tileid="1345" duration="150"></frame>
   <frame tileid="1351" duration="150"></frame>
   <frame tileid="1357" duration="150"></frame>
   <frame tileid="1363" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1346">
  <animation>
   <frame tileid="1346" duration="150"></frame>
   <frame tileid="1352" duration="150"></frame>
   <frame tileid="1358" duration="150"></frame>
   <frame tileid="1364" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1347">
  <animation>
   <frame tileid="1347" duration="150"></frame>
   <frame tileid="1353" duration="150"></frame>
   <frame tileid="1359" duration="150"></frame>
   <frame tileid="1365" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1348">
  <animation>
   <frame tileid="1348" duration="150"></frame>
   <frame tileid="1354" duration="150"></frame>
   <frame tileid="1360" duration="150"></frame>
   <frame tileid="1366" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1349">
  <animation>
   <frame tileid="1349" duration="150"></frame>
   <frame tileid="1355" duration="150"></frame>
   <frame tileid="1361" duration="150"></frame>
   <frame tileid="1367" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1272">
  <properties>
   <property name="piece" value="buried 7x7"></property>
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="piece" value="buried 5x4"></property>
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="piece" value="buried 3x3"></property>
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="piece" value="mains across 1x1"></property>
  </properties>
 </tile>
 <tile id="1481">
  <properties>
   <property name="piece" value="mains down 1x1"></property>
  </properties>
 </tile>
 <tile id="1600">
  <properties>
   <property name="piece" value="throne seal 12x12"></property>
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="piece" value="great seal 9x9"></property>
  </properties>
 </tile>
 <tile id="1621">
  <properties>
   <property name="piece" value="clock 11x11"></property>
  </properties>
 </tile>
 <tile id="1984">
  <properties>
   <property name="piece" value="seal 5x5"></property>
  </properties>
 </tile>
 <tile id="1989">
  <properties>
   <property name="piece" value="drain 2x2"></property>
  </properties>
 </tile>
 <tile id="1991">
  <properties>
   <property name="piece" value="beam 3x3"></property>
  </properties>
 </tile>
 <tile id="2144">
  <properties>
   <property name="piece" value="rails across 1x2"></property>
  </properties>
 </tile>
 <tile id="2145">
  <properties>
   <property name="piece" value="rails down 2x1"></property>
  </properties>
 </tile>
 <tile id="2147">
  <properties>
   <property name="piece" value="conduit across 1x1"></property>
  </properties>
 </tile>
 <tile id="2148">
  <properties>
   <property name="piece" value="conduit down 1x1"></property>
  </properties>
 </tile>
 <tile id="2149">
  <properties>
   <property name="piece" value="steps across 1x1"></property>
  </properties>
 </tile>
 <tile id="2150">
  <properties>
   <property name="piece" value="steps down 1x1"></property>
  </properties>
 </tile>
 <tile id="2151">
  <properties>
   <property name="piece" value="conveyor 1x2"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="2151" duration="150"></frame>
   <frame tileid="2152" duration="150"></frame>
   <frame tileid="2153" duration="150"></frame>
   <frame tileid="2154" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2183">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="2183" duration="150"></frame>
   <frame tileid="2184" duration="150"></frame>
   <frame tileid="2185" duration="150"></frame>
   <frame tileid="2186" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2208">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2209">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2210">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2211">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2212">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2213">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2214">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2215">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2216">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2217">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2218">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2219">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2220">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2221">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2222">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2223">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2224">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2226">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2228">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2336">
  <properties>
   <property name="piece" value="float 1x1"></property>
  </properties>
 </tile>
 <tile id="2337">
  <properties>
   <property name="piece" value="float 1x1"></property>
  </properties>
 </tile>
 <tile id="2338">
  <properties>
   <property name="piece" value="float 2x1"></property>
  </properties>
 </tile>
 <tile id="2340">
  <properties>
   <property name="piece" value="float 2x1"></property>
  </properties>
 </tile>
 <tile id="2342">
  <properties>
   <property name="piece" value="float 2x2"></property>
  </properties>
 </tile>
 <tile id="2344">
  <properties>
   <property name="piece" value="float 3x2"></property>
  </properties>
 </tile>
 <tile id="2347">
  <properties>
   <property name="piece" value="float 1x1"></property>
  </properties>
  <animation>
   <frame tileid="2347" duration="230"></frame>
   <frame tileid="2348" duration="230"></frame>
   <frame tileid="2349" duration="230"></frame>
   <frame tileid="2350" duration="230"></frame>
  </animation>
 </tile>
 <tile id="2351">
  <properties>
   <property name="piece" value="wheel 4x3"></property>
  </properties>
 </tile>
 <tile id="2355">
  <properties>
   <property name="piece" value="cliff foot 1x1"></property>
  </properties>
 </tile>
 <tile id="2356">
  <properties>
   <property name="piece" value="cliff foot 1x1"></property>
  </properties>
 </tile>
 <tile id="2357">
  <properties>
   <property name="piece" value="cliff foot 1x1"></property>
  </properties>
 </tile>
 <tile id="2358">
  <properties>
   <property name="piece" value="cliff foot 1x1"></property>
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
  <wangset name="pillar top" type="mixed" tile="64">
   <wangcolor name="pillar top" color="#7fe7ff" tile="64" probability="1"></wangcolor>
   <wangtile tileid="65" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="68" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="69" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="70" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="72" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="73" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="74" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="75" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="76" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="77" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="78" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="79" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="80" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="81" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="82" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="84" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="85" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="86" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="87" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="88" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="89" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="90" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="91" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="92" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="93" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="94" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="95" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="96" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="98" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="99" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="100" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="101" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="102" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="103" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="107" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="108" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="109" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="wall face" type="edge" tile="128">
   <wangcolor name="wall face" color="#7fe7ff" tile="128" probability="1"></wangcolor>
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
  <wangset name="rough face" type="edge" tile="192">
   <wangcolor name="rough face" color="#7fe7ff" tile="192" probability="1"></wangcolor>
   <wangtile tileid="193" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="194" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="196" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="198" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="199" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="200" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="201" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="202" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="203" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="204" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="205" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="206" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="207" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="208" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="209" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="210" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="211" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="212" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="213" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="214" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="215" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="216" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="217" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="218" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="219" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="220" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="221" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="222" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="223" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="224" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="225" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="226" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="227" wangid="1,0,1,0,1,0,1,0"></wangtile>
  </wangset>
  <wangset name="shadow" type="mixed" tile="256">
   <wangcolor name="shadow" color="#7fe7ff" tile="256" probability="1"></wangcolor>
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="258" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="259" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="260" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="261" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="262" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="263" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="264" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="265" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="266" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="267" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="268" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="269" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="270" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="271" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="272" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="273" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="274" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="275" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="276" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="277" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="278" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="279" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="280" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="281" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="282" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="283" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="284" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="285" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="286" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="287" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="288" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="290" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="291" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="292" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="293" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="294" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="295" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="296" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="297" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="298" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="299" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="300" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="301" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="302" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="inlay" type="mixed" tile="384">
   <wangcolor name="inlay" color="#7fe7ff" tile="384" probability="1"></wangcolor>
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
  <wangset name="deck" type="mixed" tile="448">
   <wangcolor name="deck" color="#7fe7ff" tile="448" probability="1"></wangcolor>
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
   <wangtile tileid="461" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="462" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="463" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="464" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="465" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="466" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="467" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="468" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="469" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="470" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="471" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="472" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="473" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="474" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="475" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="476" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="477" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="478" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="479" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="480" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="481" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="482" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="483" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="484" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="485" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="486" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="487" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="488" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="489" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="490" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="491" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="492" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="493" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="494" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="495" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="496" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="497" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="498" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="499" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="500" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="501" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="502" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="503" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="504" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="grate" type="mixed" tile="512">
   <wangcolor name="grate" color="#7fe7ff" tile="512" probability="1"></wangcolor>
   <wangtile tileid="513" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="514" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="515" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="516" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="517" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="518" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="519" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="520" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="521" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="522" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="523" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="524" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="525" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="526" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="527" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="528" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="529" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="530" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="531" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="532" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="533" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="534" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="535" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="536" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="537" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="538" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="539" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="540" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="541" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="542" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="543" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="544" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="545" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="546" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="547" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="548" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="549" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="550" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="551" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="552" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="553" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="554" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="555" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="556" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="557" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="558" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="drift" type="corner" tile="576">
   <wangcolor name="drift" color="#7fe7ff" tile="576" probability="1"></wangcolor>
   <wangtile tileid="576" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="577" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="578" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="579" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="580" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="581" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="582" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="583" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="584" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="585" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="586" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="587" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="588" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="589" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="590" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="591" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="592" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="593" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="594" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="595" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="596" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="597" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="598" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="599" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="600" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="601" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="602" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="603" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="604" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="605" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="606" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="607" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="608" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="609" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="610" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="611" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="612" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="613" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="614" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="615" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="616" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="617" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="618" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="619" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="620" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="621" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="622" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="623" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="624" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="625" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="626" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="627" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="628" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="629" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="630" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="631" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="632" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="633" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="634" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="635" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
  <wangset name="pit" type="mixed" tile="640">
   <wangcolor name="pit" color="#7fe7ff" tile="640" probability="1"></wangcolor>
   <wangtile tileid="641" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="642" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="643" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="644" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="645" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="646" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="647" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="648" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="649" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="650" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="651" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="652" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="653" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="654" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="655" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="656" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="657" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="658" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="659" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="660" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="661" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="662" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="663" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="664" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="665" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="666" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="667" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="668" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="669" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="670" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="671" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="672" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="673" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="674" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="675" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="676" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="677" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="678" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="679" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="680" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="681" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="682" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="683" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="684" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="685" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="686" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="687" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="688" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="689" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="690" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="691" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="692" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="693" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="694" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="695" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="696" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="697" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="698" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="699" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="700" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="701" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="702" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="703" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="704" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="705" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="706" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="707" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="708" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="709" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="710" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="711" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="cobbles" type="corner" tile="2272">
   <wangcolor name="cobbles" color="#7fe7ff" tile="2272" probability="1"></wangcolor>
   <wangtile tileid="2272" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2273" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2274" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2275" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2276" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2277" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2278" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2279" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2280" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2281" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2282" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2283" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2284" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2285" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2286" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2287" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2288" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2289" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2290" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2291" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2292" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2293" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2294" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2295" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2296" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2297" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2298" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2299" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2300" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2301" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2302" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2303" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2304" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2305" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2306" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2307" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2308" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2309" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2310" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2311" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2312" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2313" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2314" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2315" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2316" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2317" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2318" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2319" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2320" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2321" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2322" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2323" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2324" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2325" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2326" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2327" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2328" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2329" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2330" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2331" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
 </wangsets>
</tileset>
