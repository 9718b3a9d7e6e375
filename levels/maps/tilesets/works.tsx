<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="works" tilewidth="16" tileheight="16" tilecount="2720" columns="32">
 <image source="works.png" width="512" height="1360"></image>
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
  <animation>
   <frame tileid="640" duration="260"></frame>
   <frame tileid="641" duration="260"></frame>
   <frame tileid="642" duration="260"></frame>
   <frame tileid="643" duration="260"></frame>
  </animation>
 </tile>
 <tile id="644">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="644" duration="260"></frame>
   <frame tileid="645" duration="260"></frame>
   <frame tileid="646" duration="260"></frame>
   <frame tileid="647" duration="260"></frame>
  </animation>
 </tile>
 <tile id="648">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="648" duration="260"></frame>
   <frame tileid="649" duration="260"></frame>
   <frame tileid="650" duration="260"></frame>
   <frame tileid="651" duration="260"></frame>
  </animation>
 </tile>
 <tile id="652">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="652" duration="260"></frame>
   <frame tileid="653" duration="260"></frame>
   <frame tileid="654" duration="260"></frame>
   <frame tileid="655" duration="260"></frame>
  </animation>
 </tile>
 <tile id="656">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="656" duration="260"></frame>
   <frame tileid="657" duration="260"></frame>
   <frame tileid="658" duration="260"></frame>
   <frame tileid="659" duration="260"></frame>
  </animation>
 </tile>
 <tile id="660">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="660" duration="260"></frame>
   <frame tileid="661" duration="260"></frame>
   <frame tileid="662" duration="260"></frame>
   <frame tileid="663" duration="260"></frame>
  </animation>
 </tile>
 <tile id="664">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="664" duration="260"></frame>
   <frame tileid="665" duration="260"></frame>
   <frame tileid="666" duration="260"></frame>
   <frame tileid="667" duration="260"></frame>
  </animation>
 </tile>
 <tile id="668">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="668" duration="260"></frame>
   <frame tileid="669" duration="260"></frame>
   <frame tileid="670" duration="260"></frame>
   <frame tileid="671" duration="260"></frame>
  </animation>
 </tile>
 <tile id="672">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="672" duration="260"></frame>
   <frame tileid="673" duration="260"></frame>
   <frame tileid="674" duration="260"></frame>
   <frame tileid="675" duration="260"></frame>
  </animation>
 </tile>
 <tile id="676">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="676" duration="260"></frame>
   <frame tileid="677" duration="260"></frame>
   <frame tileid="678" duration="260"></frame>
   <frame tileid="679" duration="260"></frame>
  </animation>
 </tile>
 <tile id="680">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="680" duration="260"></frame>
   <frame tileid="681" duration="260"></frame>
   <frame tileid="682" duration="260"></frame>
   <frame tileid="683" duration="260"></frame>
  </animation>
 </tile>
 <tile id="684">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="684" duration="260"></frame>
   <frame tileid="685" duration="260"></frame>
   <frame tileid="686" duration="260"></frame>
   <frame tileid="687" duration="260"></frame>
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="688" duration="260"></frame>
   <frame tileid="689" duration="260"></frame>
   <frame tileid="690" duration="260"></frame>
   <frame tileid="691" duration="260"></frame>
  </animation>
 </tile>
 <tile id="692">
  <properties>
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="692" duration="260"></frame>
   <frame tileid="693" duration="260"></frame>
   <frame tileid="694" duration="260"></frame>
   <frame tileid="695" duration="260"></frame>
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="696" duration="260"></frame>
   <frame tileid="697" duration="260"></frame>
   <frame tileid="698" duration="260"></frame>
   <frame tileid="699" duration="260"></frame>
  </animation>
 </tile>
 <tile id="700">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="700" duration="260"></frame>
   <frame tileid="701" duration="260"></frame>
   <frame tileid="702" duration="260"></frame>
   <frame tileid="703" duration="260"></frame>
  </animation>
 </tile>
 <tile id="704">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="704" duration="260"></frame>
   <frame tileid="705" duration="260"></frame>
   <frame tileid="706" duration="260"></frame>
   <frame tileid="707" duration="260"></frame>
  </animation>
 </tile>
 <tile id="708">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="708" duration="260"></frame>
   <frame tileid="709" duration="260"></frame>
   <frame tileid="710" duration="260"></frame>
   <frame tileid="711" duration="260"></frame>
  </animation>
 </tile>
 <tile id="712">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="712" duration="260"></frame>
   <frame tileid="713" duration="260"></frame>
   <frame tileid="714" duration="260"></frame>
   <frame tileid="715" duration="260"></frame>
  </animation>
 </tile>
 <tile id="716">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="716" duration="260"></frame>
   <frame tileid="717" duration="260"></frame>
   <frame tileid="718" duration="260"></frame>
   <frame tileid="719" duration="260"></frame>
  </animation>
 </tile>
 <tile id="720">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="720" duration="260"></frame>
   <frame tileid="721" duration="260"></frame>
   <frame tileid="722" duration="260"></frame>
   <frame tileid="723" duration="260"></frame>
  </animation>
 </tile>
 <tile id="724">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="724" duration="260"></frame>
   <frame tileid="725" duration="260"></frame>
   <frame tileid="726" duration="260"></frame>
   <frame tileid="727" duration="260"></frame>
  </animation>
 </tile>
 <tile id="728">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="728" duration="260"></frame>
   <frame tileid="729" duration="260"></frame>
   <frame tileid="730" duration="260"></frame>
   <frame tileid="731" duration="260"></frame>
  </animation>
 </tile>
 <tile id="732">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="732" duration="260"></frame>
   <frame tileid="733" duration="260"></frame>
   <frame tileid="734" duration="260"></frame>
   <frame tileid="735" duration="260"></frame>
  </animation>
 </tile>
 <tile id="736">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="736" duration="260"></frame>
   <frame tileid="737" duration="260"></frame>
   <frame tileid="738" duration="260"></frame>
   <frame tileid="739" duration="260"></frame>
  </animation>
 </tile>
 <tile id="740">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="740" duration="260"></frame>
   <frame tileid="741" duration="260"></frame>
   <frame tileid="742" duration="260"></frame>
   <frame tileid="743" duration="260"></frame>
  </animation>
 </tile>
 <tile id="744">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="744" duration="260"></frame>
   <frame tileid="745" duration="260"></frame>
   <frame tileid="746" duration="260"></frame>
   <frame tileid="747" duration="260"></frame>
  </animation>
 </tile>
 <tile id="748">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="748" duration="260"></frame>
   <frame tileid="749" duration="260"></frame>
   <frame tileid="750" duration="260"></frame>
   <frame tileid="751" duration="260"></frame>
  </animation>
 </tile>
 <tile id="752">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="752" duration="260"></frame>
   <frame tileid="753" duration="260"></frame>
   <frame tileid="754" duration="260"></frame>
   <frame tileid="755" duration="260"></frame>
  </animation>
 </tile>
 <tile id="756">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="756" duration="260"></frame>
   <frame tileid="757" duration="260"></frame>
   <frame tileid="758" duration="260"></frame>
   <frame tileid="759" duration="260"></frame>
  </animation>
 </tile>
 <tile id="760">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="760" duration="260"></frame>
   <frame tileid="761" duration="260"></frame>
   <frame tileid="762" duration="260"></frame>
   <frame tileid="763" duration="260"></frame>
  </animation>
 </tile>
 <tile id="764">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="764" duration="260"></frame>
   <frame tileid="765" duration="260"></frame>
   <frame tileid="766" duration="260"></frame>
   <frame tileid="767" duration="260"></frame>
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="768" duration="260"></frame>
   <frame tileid="769" duration="260"></frame>
   <frame tileid="770" duration="260"></frame>
   <frame tileid="771" duration="260"></frame>
  </animation>
 </tile>
 <tile id="772">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="772" duration="260"></frame>
   <frame tileid="773" duration="260"></frame>
   <frame tileid="774" duration="260"></frame>
   <frame tileid="775" duration="260"></frame>
  </animation>
 </tile>
 <tile id="776">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="776" duration="260"></frame>
   <frame tileid="777" duration="260"></frame>
   <frame tileid="778" duration="260"></frame>
   <frame tileid="779" duration="260"></frame>
  </animation>
 </tile>
 <tile id="780">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="780" duration="260"></frame>
   <frame tileid="781" duration="260"></frame>
   <frame tileid="782" duration="260"></frame>
   <frame tileid="783" duration="260"></frame>
  </animation>
 </tile>
 <tile id="784">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="784" duration="260"></frame>
   <frame tileid="785" duration="260"></frame>
   <frame tileid="786" duration="260"></frame>
   <frame tileid="787" duration="260"></frame>
  </animation>
 </tile>
 <tile id="788">
  <properties>
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="788" duration="260"></frame>
   <frame tileid="789" duration="260"></frame>
   <frame tileid="790" duration="260"></frame>
   <frame tileid="791" duration="260"></frame>
  </animation>
 </tile>
 <tile id="792">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="792" duration="260"></frame>
   <frame tileid="793" duration="260"></frame>
   <frame tileid="794" duration="260"></frame>
   <frame tileid="795" duration="260"></frame>
  </animation>
 </tile>
 <tile id="796">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="796" duration="260"></frame>
   <frame tileid="797" duration="260"></frame>
   <frame tileid="798" duration="260"></frame>
   <frame tileid="799" duration="260"></frame>
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="800" duration="260"></frame>
   <frame tileid="801" duration="260"></frame>
   <frame tileid="802" duration="260"></frame>
   <frame tileid="803" duration="260"></frame>
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="804" duration="260"></frame>
   <frame tileid="805" duration="260"></frame>
   <frame tileid="806" duration="260"></frame>
   <frame tileid="807" duration="260"></frame>
  </animation>
 </tile>
 <tile id="808">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="808" duration="260"></frame>
   <frame tileid="809" duration="260"></frame>
   <frame tileid="810" duration="260"></frame>
   <frame tileid="811" duration="260"></frame>
  </animation>
 </tile>
 <tile id="812">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="812" duration="260"></frame>
   <frame tileid="813" duration="260"></frame>
   <frame tileid="814" duration="260"></frame>
   <frame tileid="815" duration="260"></frame>
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="816" duration="260"></frame>
   <frame tileid="817" duration="260"></frame>
   <frame tileid="818" duration="260"></frame>
   <frame tileid="819" duration="260"></frame>
  </animation>
 </tile>
 <tile id="820">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="820" duration="260"></frame>
   <frame tileid="821" duration="260"></frame>
   <frame tileid="822" duration="260"></frame>
   <frame tileid="823" duration="260"></frame>
  </animation>
 </tile>
 <tile id="824">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="824" duration="260"></frame>
   <frame tileid="825" duration="260"></frame>
   <frame tileid="826" duration="260"></frame>
   <frame tileid="827" duration="260"></frame>
  </animation>
 </tile>
 <tile id="828">
  <properties>
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="828" duration="260"></frame>
   <frame tileid="829" duration="260"></frame>
   <frame tileid="830" duration="260"></frame>
   <frame tileid="831" duration="260"></frame>
  </animation>
 </tile>
 <tile id="832">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="832" duration="260"></frame>
   <frame tileid="833" duration="260"></frame>
   <frame tileid="834" duration="260"></frame>
   <frame tileid="835" duration="260"></frame>
  </animation>
 </tile>
 <tile id="836">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="836" duration="260"></frame>
   <frame tileid="837" duration="260"></frame>
   <frame tileid="838" duration="260"></frame>
   <frame tileid="839" duration="260"></frame>
  </animation>
 </tile>
 <tile id="840">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="840" duration="260"></frame>
   <frame tileid="841" duration="260"></frame>
   <frame tileid="842" duration="260"></frame>
   <frame tileid="843" duration="260"></frame>
  </animation>
 </tile>
 <tile id="844">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="844" duration="260"></frame>
   <frame tileid="845" duration="260"></frame>
   <frame tileid="846" duration="260"></frame>
   <frame tileid="847" duration="260"></frame>
  </animation>
 </tile>
 <tile id="848">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="848" duration="260"></frame>
   <frame tileid="849" duration="260"></frame>
   <frame tileid="850" duration="260"></frame>
   <frame tileid="851" duration="260"></frame>
  </animation>
 </tile>
 <tile id="852">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="852" duration="260"></frame>
   <frame tileid="853" duration="260"></frame>
   <frame tileid="854" duration="260"></frame>
   <frame tileid="855" duration="260"></frame>
  </animation>
 </tile>
 <tile id="856">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="856" duration="260"></frame>
   <frame tileid="857" duration="260"></frame>
   <frame tileid="858" duration="260"></frame>
   <frame tileid="859" duration="260"></frame>
  </animation>
 </tile>
 <tile id="860">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="860" duration="260"></frame>
   <frame tileid="861" duration="260"></frame>
   <frame tileid="862" duration="260"></frame>
   <frame tileid="863" duration="260"></frame>
  </animation>
 </tile>
 <tile id="864">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="864" duration="260"></frame>
   <frame tileid="865" duration="260"></frame>
   <frame tileid="866" duration="260"></frame>
   <frame tileid="867" duration="260"></frame>
  </animation>
 </tile>
 <tile id="868">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="868" duration="260"></frame>
   <frame tileid="869" duration="260"></frame>
   <frame tileid="870" duration="260"></frame>
   <frame tileid="871" duration="260"></frame>
  </animation>
 </tile>
 <tile id="872">
  <properties>
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="872" duration="260"></frame>
   <frame tileid="873" duration="260"></frame>
   <frame tileid="874" duration="260"></frame>
   <frame tileid="875" duration="260"></frame>
  </animation>
 </tile>
 <tile id="876">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="876" duration="260"></frame>
   <frame tileid="877" duration="260"></frame>
   <frame tileid="878" duration="260"></frame>
   <frame tileid="879" duration="260"></frame>
  </animation>
 </tile>
 <tile id="880">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="880" duration="260"></frame>
   <frame tileid="881" duration="260"></frame>
   <frame tileid="882" duration="260"></frame>
   <frame tileid="883" duration="260"></frame>
  </animation>
 </tile>
 <tile id="884">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="884" duration="260"></frame>
   <frame tileid="885" duration="260"></frame>
   <frame tileid="886" duration="260"></frame>
   <frame tileid="887" duration="260"></frame>
  </animation>
 </tile>
 <tile id="888">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="888" duration="260"></frame>
   <frame tileid="889" duration="260"></frame>
   <frame tileid="890" duration="260"></frame>
   <frame tileid="891" duration="260"></frame>
  </animation>
 </tile>
 <tile id="892">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="892" duration="260"></frame>
   <frame tileid="893" duration="260"></frame>
   <frame tileid="894" duration="260"></frame>
   <frame tileid="895" duration="260"></frame>
  </animation>
 </tile>
 <tile id="896">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="896" duration="260"></frame>
   <frame tileid="897" duration="260"></frame>
   <frame tileid="898" duration="260"></frame>
   <frame tileid="899" duration="260"></frame>
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="900" duration="260"></frame>
   <frame tileid="901" duration="260"></frame>
   <frame tileid="902" duration="260"></frame>
   <frame tileid="903" duration="260"></frame>
  </animation>
 </tile>
 <tile id="904">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="904" duration="260"></frame>
   <frame tileid="905" duration="260"></frame>
   <frame tileid="906" duration="260"></frame>
   <frame tileid="907" duration="260"></frame>
  </animation>
 </tile>
 <tile id="908">
  <properties>
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="908" duration="260"></frame>
   <frame tileid="909" duration="260"></frame>
   <frame tileid="910" duration="260"></frame>
   <frame tileid="911" duration="260"></frame>
  </animation>
 </tile>
 <tile id="912">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="912" duration="260"></frame>
   <frame tileid="913" duration="260"></frame>
   <frame tileid="914" duration="260"></frame>
   <frame tileid="915" duration="260"></frame>
  </animation>
 </tile>
 <tile id="916">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="916" duration="260"></frame>
   <frame tileid="917" duration="260"></frame>
   <frame tileid="918" duration="260"></frame>
   <frame tileid="919" duration="260"></frame>
  </animation>
 </tile>
 <tile id="920">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="920" duration="260"></frame>
   <frame tileid="921" duration="260"></frame>
   <frame tileid="922" duration="260"></frame>
   <frame tileid="923" duration="260"></frame>
  </animation>
 </tile>
 <tile id="924">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="924" duration="260"></frame>
   <frame tileid="925" duration="260"></frame>
   <frame tileid="926" duration="260"></frame>
   <frame tileid="927" duration="260"></frame>
  </animation>
 </tile>
 <tile id="928">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="piece" value="crates 2x2"></property>
  </properties>
 </tile>
 <tile id="962">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="piece" value="rack 2x2"></property>
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="piece" value="cart 2x2"></property>
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="piece" value="bench 3x2"></property>
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="piece" value="crates 2x2"></property>
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="piece" value="crystal 1x2"></property>
  </properties>
 </tile>
 <tile id="973">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="piece" value="brazier 1x2"></property>
  </properties>
  <animation>
   <frame tileid="942" duration="150"></frame>
   <frame tileid="943" duration="150"></frame>
   <frame tileid="944" duration="150"></frame>
   <frame tileid="945" duration="150"></frame>
  </animation>
 </tile>
 <tile id="974">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="974" duration="150"></frame>
   <frame tileid="975" duration="150"></frame>
   <frame tileid="976" duration="150"></frame>
   <frame tileid="977" duration="150"></frame>
  </animation>
 </tile>
 <tile id="946">
  <properties>
   <property name="piece" value="lamp post 1x2"></property>
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="light" type="color" value="#fff2dc94"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="piece" value="pipes 3x2"></property>
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="980">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="piece" value="column 1x3"></property>
  </properties>
 </tile>
 <tile id="1014">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="piece" value="statue 2x3"></property>
  </properties>
 </tile>
 <tile id="1015">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1016">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="piece" value="crystals 2x3"></property>
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="1017">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1018">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="955">
  <properties>
   <property name="piece" value="boulder 2x3"></property>
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1019">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1020">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="piece" value="anvil 3x3"></property>
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="991">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1021">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1022">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1023">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1024">
  <properties>
   <property name="piece" value="piston 2x3"></property>
  </properties>
  <animation>
   <frame tileid="1024" duration="150"></frame>
   <frame tileid="1026" duration="150"></frame>
   <frame tileid="1028" duration="150"></frame>
   <frame tileid="1030" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1025">
  <animation>
   <frame tileid="1025" duration="150"></frame>
   <frame tileid="1027" duration="150"></frame>
   <frame tileid="1029" duration="150"></frame>
   <frame tileid="1031" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1056">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1056" duration="150"></frame>
   <frame tileid="1058" duration="150"></frame>
   <frame tileid="1060" duration="150"></frame>
   <frame tileid="1062" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1057">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1057" duration="150"></frame>
   <frame tileid="1059" duration="150"></frame>
   <frame tileid="1061" duration="150"></frame>
   <frame tileid="1063" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1088">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1088" duration="150"></frame>
   <frame tileid="1090" duration="150"></frame>
   <frame tileid="1092" duration="150"></frame>
   <frame tileid="1094" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1089">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1089" duration="150"></frame>
   <frame tileid="1091" duration="150"></frame>
   <frame tileid="1093" duration="150"></frame>
   <frame tileid="1095" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1032">
  <properties>
   <property name="piece" value="tank 2x3"></property>
  </properties>
  <animation>
   <frame tileid="1032" duration="150"></frame>
   <frame tileid="1034" duration="150"></frame>
   <frame tileid="1036" duration="150"></frame>
   <frame tileid="1038" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1033">
  <animation>
   <frame tileid="1033" duration="150"></frame>
   <frame tileid="1035" duration="150"></frame>
   <frame tileid="1037" duration="150"></frame>
   <frame tileid="1039" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1064">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1064" duration="150"></frame>
   <frame tileid="1066" duration="150"></frame>
   <frame tileid="1068" duration="150"></frame>
   <frame tileid="1070" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1065">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1065" duration="150"></frame>
   <frame tileid="1067" duration="150"></frame>
   <frame tileid="1069" duration="150"></frame>
   <frame tileid="1071" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1096">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1096" duration="150"></frame>
   <frame tileid="1098" duration="150"></frame>
   <frame tileid="1100" duration="150"></frame>
   <frame tileid="1102" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1097">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1097" duration="150"></frame>
   <frame tileid="1099" duration="150"></frame>
   <frame tileid="1101" duration="150"></frame>
   <frame tileid="1103" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1040">
  <properties>
   <property name="piece" value="engine 4x4"></property>
  </properties>
  <animation>
   <frame tileid="1040" duration="150"></frame>
   <frame tileid="1044" duration="150"></frame>
   <frame tileid="1048" duration="150"></frame>
   <frame tileid="1052" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1041">
  <animation>
   <frame tileid="1041" duration="150"></frame>
   <frame tileid="1045" duration="150"></frame>
   <frame tileid="1049" duration="150"></frame>
   <frame tileid="1053" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1042">
  <animation>
   <frame tileid="1042" duration="150"></frame>
   <frame tileid="1046" duration="150"></frame>
   <frame tileid="1050" duration="150"></frame>
   <frame tileid="1054" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1043">
  <animation>
   <frame tileid="1043" duration="150"></frame>
   <frame tileid="1047" duration="150"></frame>
   <frame tileid="1051" duration="150"></frame>
   <frame tileid="1055" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1072">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1072" duration="150"></frame>
   <frame tileid="1076" duration="150"></frame>
   <frame tileid="1080" duration="150"></frame>
   <frame tileid="1084" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1073">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1073" duration="150"></frame>
   <frame tileid="1077" duration="150"></frame>
   <frame tileid="1081" duration="150"></frame>
   <frame tileid="1085" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1074">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1074" duration="150"></frame>
   <frame tileid="1078" duration="150"></frame>
   <frame tileid="1082" duration="150"></frame>
   <frame tileid="1086" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1075">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1075" duration="150"></frame>
   <frame tileid="1079" duration="150"></frame>
   <frame tileid="1083" duration="150"></frame>
   <frame tileid="1087" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1104">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1104" duration="150"></frame>
   <frame tileid="1108" duration="150"></frame>
   <frame tileid="1112" duration="150"></frame>
   <frame tileid="1116" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1105">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1105" duration="150"></frame>
   <frame tileid="1109" duration="150"></frame>
   <frame tileid="1113" duration="150"></frame>
   <frame tileid="1117" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1106">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1106" duration="150"></frame>
   <frame tileid="1110" duration="150"></frame>
   <frame tileid="1114" duration="150"></frame>
   <frame tileid="1118" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1107">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1107" duration="150"></frame>
   <frame tileid="1111" duration="150"></frame>
   <frame tileid="1115" duration="150"></frame>
   <frame tileid="1119" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1136">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1136" duration="150"></frame>
   <frame tileid="1140" duration="150"></frame>
   <frame tileid="1144" duration="150"></frame>
   <frame tileid="1148" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1137">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1137" duration="150"></frame>
   <frame tileid="1141" duration="150"></frame>
   <frame tileid="1145" duration="150"></frame>
   <frame tileid="1149" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1138">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1138" duration="150"></frame>
   <frame tileid="1142" duration="150"></frame>
   <frame tileid="1146" duration="150"></frame>
   <frame tileid="1150" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1139">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1139" duration="150"></frame>
   <frame tileid="1143" duration="150"></frame>
   <frame tileid="1147" duration="150"></frame>
   <frame tileid="1151" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1152">
  <properties>
   <property name="piece" value="crucible 3x4"></property>
  </properties>
  <animation>
   <frame tileid="1152" duration="150"></frame>
   <frame tileid="1155" duration="150"></frame>
   <frame tileid="1158" duration="150"></frame>
   <frame tileid="1161" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1153">
  <animation>
   <frame tileid="1153" duration="150"></frame>
   <frame tileid="1156" duration="150"></frame>
   <frame tileid="1159" duration="150"></frame>
   <frame tileid="1162" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1154">
  <animation>
   <frame tileid="1154" duration="150"></frame>
   <frame tileid="1157" duration="150"></frame>
   <frame tileid="1160" duration="150"></frame>
   <frame tileid="1163" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1184">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1184" duration="150"></frame>
   <frame tileid="1187" duration="150"></frame>
   <frame tileid="1190" duration="150"></frame>
   <frame tileid="1193" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1185">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1185" duration="150"></frame>
   <frame tileid="1188" duration="150"></frame>
   <frame tileid="1191" duration="150"></frame>
   <frame tileid="1194" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1186">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1186" duration="150"></frame>
   <frame tileid="1189" duration="150"></frame>
   <frame tileid="1192" duration="150"></frame>
   <frame tileid="1195" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1216">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1216" duration="150"></frame>
   <frame tileid="1219" duration="150"></frame>
   <frame tileid="1222" duration="150"></frame>
   <frame tileid="1225" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1217">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1217" duration="150"></frame>
   <frame tileid="1220" duration="150"></frame>
   <frame tileid="1223" duration="150"></frame>
   <frame tileid="1226" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1218">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1218" duration="150"></frame>
   <frame tileid="1221" duration="150"></frame>
   <frame tileid="1224" duration="150"></frame>
   <frame tileid="1227" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1248">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1248" duration="150"></frame>
   <frame tileid="1251" duration="150"></frame>
   <frame tileid="1254" duration="150"></frame>
   <frame tileid="1257" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1249">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1249" duration="150"></frame>
   <frame tileid="1252" duration="150"></frame>
   <frame tileid="1255" duration="150"></frame>
   <frame tileid="1258" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1250">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1250" duration="150"></frame>
   <frame tileid="1253" duration="150"></frame>
   <frame tileid="1256" duration="150"></frame>
   <frame tileid="1259" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1164">
  <properties>
   <property name="piece" value="boiler 3x5"></property>
  </properties>
  <animation>
   <frame tileid="1164" duration="150"></frame>
   <frame tileid="1167" duration="150"></frame>
   <frame tileid="1170" duration="150"></frame>
   <frame tileid="1173" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1165">
  <animation>
   <frame tileid="1165" duration="150"></frame>
   <frame tileid="1168" duration="150"></frame>
   <frame tileid="1171" duration="150"></frame>
   <frame tileid="1174" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1166">
  <animation>
   <frame tileid="1166" duration="150"></frame>
   <frame tileid="1169" duration="150"></frame>
   <frame tileid="1172" duration="150"></frame>
   <frame tileid="1175" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1196">
  <animation>
   <frame tileid="1196" duration="150"></frame>
   <frame tileid="1199" duration="150"></frame>
   <frame tileid="1202" duration="150"></frame>
   <frame tileid="1205" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1197">
  <animation>
   <frame tileid="1197" duration="150"></frame>
   <frame tileid="1200" duration="150"></frame>
   <frame tileid="1203" duration="150"></frame>
   <frame tileid="1206" duration="150"></frame>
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
 <tile id="1228">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1228" duration="150"></frame>
   <frame tileid="1231" duration="150"></frame>
   <frame tileid="1234" duration="150"></frame>
   <frame tileid="1237" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1229">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1229" duration="150"></frame>
   <frame tileid="1232" duration="150"></frame>
   <frame tileid="1235" duration="150"></frame>
   <frame tileid="1238" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1230">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1230" duration="150"></frame>
   <frame tileid="1233" duration="150"></frame>
   <frame tileid="1236" duration="150"></frame>
   <frame tileid="1239" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1260">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1260" duration="150"></frame>
   <frame tileid="1263" duration="150"></frame>
   <frame tileid="1266" duration="150"></frame>
   <frame tileid="1269" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1261">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1261" duration="150"></frame>
   <frame tileid="1264" duration="150"></frame>
   <frame tileid="1267" duration="150"></frame>
   <frame tileid="1270" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1262">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1262" duration="150"></frame>
   <frame tileid="1265" duration="150"></frame>
   <frame tileid="1268" duration="150"></frame>
   <frame tileid="1271" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1292">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1292" duration="150"></frame>
   <frame tileid="1295" duration="150"></frame>
   <frame tileid="1298" duration="150"></frame>
   <frame tileid="1301" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1293">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1293" duration="150"></frame>
   <frame tileid="1296" duration="150"></frame>
   <frame tileid="1299" duration="150"></frame>
   <frame tileid="1302" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1294">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1294" duration="150"></frame>
   <frame tileid="1297" duration="150"></frame>
   <frame tileid="1300" duration="150"></frame>
   <frame tileid="1303" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1312">
  <properties>
   <property name="piece" value="great gear 5x5"></property>
  </properties>
  <animation>
   <frame tileid="1312" duration="150"></frame>
   <frame tileid="1317" duration="150"></frame>
   <frame tileid="1322" duration="150"></frame>
   <frame tileid="1327" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1313">
  <animation>
   <frame tileid="1313" duration="150"></frame>
   <frame tileid="1318" duration="150"></frame>
   <frame tileid="1323" duration="150"></frame>
   <frame tileid="1328" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1314">
  <animation>
   <frame tileid="1314" duration="150"></frame>
   <frame tileid="1319" duration="150"></frame>
   <frame tileid="1324" duration="150"></frame>
   <frame tileid="1329" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1315">
  <animation>
   <frame tileid="1315" duration="150"></frame>
   <frame tileid="1320" duration="150"></frame>
   <frame tileid="1325" duration="150"></frame>
   <frame tileid="1330" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1316">
  <animation>
   <frame tileid="1316" duration="150"></frame>
   <frame tileid="1321" duration="150"></frame>
   <frame tileid="1326" duration="150"></frame>
   <frame tileid="1331" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1344">
  <animation>
   <frame tileid="1344" duration="150"></frame>
   <frame tileid="1349" duration="150"></frame>
   <frame tileid="1354" duration="150"></frame>
   <frame tileid="1359" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1345">
  <animation>
   <frame tileid="1345" duration="150"></frame>
   <frame tileid="1350" duration="150"></frame>
   <frame tileid="1355" duration="150"></frame>
   <frame tileid="1360" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1346">
  <animation>
   <frame tileid="1346" duration="150"></frame>
   <frame tileid="1351" duration="150"></frame>
   <frame tileid="1356" duration="150"></frame>
   <frame tileid="1361" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1347">
  <animation>
   <frame tileid="1347" duration="150"></frame>
   <frame tileid="1352" duration="150"></frame>
   <frame tileid="1357" duration="150"></frame>
   <frame tileid="1362" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1348">
  <animation>
   <frame tileid="1348" duration="150"></frame>
   <frame tileid="1353" duration="150"></frame>
   <frame tileid="1358" duration="150"></frame>
   <frame tileid="1363" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1376">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1376" duration="150"></frame>
   <frame tileid="1381" duration="150"></frame>
   <frame tileid="1386" duration="150"></frame>
   <frame tileid="1391" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1377">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1377" duration="150"></frame>
   <frame tileid="1382" duration="150"></frame>
   <frame tileid="1387" duration="150"></frame>
   <frame tileid="1392" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1378">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1378" duration="150"></frame>
   <frame tileid="1383" duration="150"></frame>
   <frame tileid="1388" duration="150"></frame>
   <frame tileid="1393" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1379">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1379" duration="150"></frame>
   <frame tileid="1384" duration="150"></frame>
   <frame tileid="1389" duration="150"></frame>
   <frame tileid="1394" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1380">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1380" duration="150"></frame>
   <frame tileid="1385" duration="150"></frame>
   <frame tileid="1390" duration="150"></frame>
   <frame tileid="1395" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1408">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1408" duration="150"></frame>
   <frame tileid="1413" duration="150"></frame>
   <frame tileid="1418" duration="150"></frame>
   <frame tileid="1423" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1409">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1409" duration="150"></frame>
   <frame tileid="1414" duration="150"></frame>
   <frame tileid="1419" duration="150"></frame>
   <frame tileid="1424" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1410">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1410" duration="150"></frame>
   <frame tileid="1415" duration="150"></frame>
   <frame tileid="1420" duration="150"></frame>
   <frame tileid="1425" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1411">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1411" duration="150"></frame>
   <frame tileid="1416" duration="150"></frame>
   <frame tileid="1421" duration="150"></frame>
   <frame tileid="1426" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1412">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1412" duration="150"></frame>
   <frame tileid="1417" duration="150"></frame>
   <frame tileid="1422" duration="150"></frame>
   <frame tileid="1427" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1440">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1440" duration="150"></frame>
   <frame tileid="1445" duration="150"></frame>
   <frame tileid="1450" duration="150"></frame>
   <frame tileid="1455" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1441">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1441" duration="150"></frame>
   <frame tileid="1446" duration="150"></frame>
   <frame tileid="1451" duration="150"></frame>
   <frame tileid="1456" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1442">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1442" duration="150"></frame>
   <frame tileid="1447" duration="150"></frame>
   <frame tileid="1452" duration="150"></frame>
   <frame tileid="1457" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1443">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1443" duration="150"></frame>
   <frame tileid="1448" duration="150"></frame>
   <frame tileid="1453" duration="150"></frame>
   <frame tileid="1458" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1444">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1444" duration="150"></frame>
   <frame tileid="1449" duration="150"></frame>
   <frame tileid="1454" duration="150"></frame>
   <frame tileid="1459" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1332">
  <properties>
   <property name="piece" value="sentinel 5x5"></property>
  </properties>
 </tile>
 <tile id="1396">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1397">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1398">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1399">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1400">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1428">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1429">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1430">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1431">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1432">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1460">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1461">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1462">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1463">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1464">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1472">
  <properties>
   <property name="piece" value="lamp 1x2"></property>
  </properties>
  <animation>
   <frame tileid="1472" duration="150"></frame>
   <frame tileid="1473" duration="150"></frame>
   <frame tileid="1474" duration="150"></frame>
   <frame tileid="1475" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1504">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
  <animation>
   <frame tileid="1504" duration="150"></frame>
   <frame tileid="1505" duration="150"></frame>
   <frame tileid="1506" duration="150"></frame>
   <frame tileid="1507" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1476">
  <properties>
   <property name="piece" value="banner 1x2"></property>
  </properties>
 </tile>
 <tile id="1477">
  <properties>
   <property name="piece" value="pilaster 1x2"></property>
  </properties>
 </tile>
 <tile id="1478">
  <properties>
   <property name="piece" value="downpipe 1x2"></property>
  </properties>
 </tile>
 <tile id="1479">
  <properties>
   <property name="piece" value="chains 1x2"></property>
  </properties>
 </tile>
 <tile id="1480">
  <properties>
   <property name="piece" value="gauges 2x2"></property>
  </properties>
 </tile>
 <tile id="1482">
  <properties>
   <property name="piece" value="window 2x2"></property>
  </properties>
 </tile>
 <tile id="1515">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="1484">
  <properties>
   <property name="piece" value="clockwork 2x2"></property>
  </properties>
  <animation>
   <frame tileid="1484" duration="150"></frame>
   <frame tileid="1486" duration="150"></frame>
   <frame tileid="1488" duration="150"></frame>
   <frame tileid="1490" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="150"></frame>
   <frame tileid="1487" duration="150"></frame>
   <frame tileid="1489" duration="150"></frame>
   <frame tileid="1491" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1516">
  <animation>
   <frame tileid="1516" duration="150"></frame>
   <frame tileid="1518" duration="150"></frame>
   <frame tileid="1520" duration="150"></frame>
   <frame tileid="1522" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1517">
  <animation>
   <frame tileid="1517" duration="150"></frame>
   <frame tileid="1519" duration="150"></frame>
   <frame tileid="1521" duration="150"></frame>
   <frame tileid="1523" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1492">
  <properties>
   <property name="piece" value="hearth 3x2"></property>
  </properties>
  <animation>
   <frame tileid="1492" duration="150"></frame>
   <frame tileid="1495" duration="150"></frame>
   <frame tileid="1498" duration="150"></frame>
   <frame tileid="1501" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1493">
  <animation>
   <frame tileid="1493" duration="150"></frame>
   <frame tileid="1496" duration="150"></frame>
   <frame tileid="1499" duration="150"></frame>
   <frame tileid="1502" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1494">
  <animation>
   <frame tileid="1494" duration="150"></frame>
   <frame tileid="1497" duration="150"></frame>
   <frame tileid="1500" duration="150"></frame>
   <frame tileid="1503" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1524">
  <animation>
   <frame tileid="1524" duration="150"></frame>
   <frame tileid="1527" duration="150"></frame>
   <frame tileid="1530" duration="150"></frame>
   <frame tileid="1533" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1525">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="6"></property>
  </properties>
  <animation>
   <frame tileid="1525" duration="150"></frame>
   <frame tileid="1528" duration="150"></frame>
   <frame tileid="1531" duration="150"></frame>
   <frame tileid="1534" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1526">
  <animation>
   <frame tileid="1526" duration="150"></frame>
   <frame tileid="1529" duration="150"></frame>
   <frame tileid="1532" duration="150"></frame>
   <frame tileid="1535" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1536">
  <properties>
   <property name="piece" value="spout 2x3"></property>
  </properties>
  <animation>
   <frame tileid="1536" duration="150"></frame>
   <frame tileid="1538" duration="150"></frame>
   <frame tileid="1540" duration="150"></frame>
   <frame tileid="1542" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1537">
  <animation>
   <frame tileid="1537" duration="150"></frame>
   <frame tileid="1539" duration="150"></frame>
   <frame tileid="1541" duration="150"></frame>
   <frame tileid="1543" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1568">
  <animation>
   <frame tileid="1568" duration="150"></frame>
   <frame tileid="1570" duration="150"></frame>
   <frame tileid="1572" duration="150"></frame>
   <frame tileid="1574" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1569">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="4"></property>
  </properties>
  <animation>
   <frame tileid="1569" duration="150"></frame>
   <frame tileid="1571" duration="150"></frame>
   <frame tileid="1573" duration="150"></frame>
   <frame tileid="1575" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1600">
  <animation>
   <frame tileid="1600" duration="150"></frame>
   <frame tileid="1602" duration="150"></frame>
   <frame tileid="1604" duration="150"></frame>
   <frame tileid="1606" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1601">
  <animation>
   <frame tileid="1601" duration="150"></frame>
   <frame tileid="1603" duration="150"></frame>
   <frame tileid="1605" duration="150"></frame>
   <frame tileid="1607" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1544">
  <properties>
   <property name="piece" value="idol 6x4"></property>
  </properties>
  <animation>
   <frame tileid="1544" duration="150"></frame>
   <frame tileid="1550" duration="150"></frame>
   <frame tileid="1556" duration="150"></frame>
   <frame tileid="1562" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1545">
  <animation>
   <frame tileid="1545" duration="150"></frame>
   <frame tileid="1551" duration="150"></frame>
   <frame tileid="1557" duration="150"></frame>
   <frame tileid="1563" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1546">
  <animation>
   <frame tileid="1546" duration="150"></frame>
   <frame tileid="1552" duration="150"></frame>
   <frame tileid="1558" duration="150"></frame>
   <frame tileid="1564" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1547">
  <animation>
   <frame tileid="1547" duration="150"></frame>
   <frame tileid="1553" duration="150"></frame>
   <frame tileid="1559" duration="150"></frame>
   <frame tileid="1565" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1548">
  <animation>
   <frame tileid="1548" duration="150"></frame>
   <frame tileid="1554" duration="150"></frame>
   <frame tileid="1560" duration="150"></frame>
   <frame tileid="1566" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1549">
  <animation>
   <frame tileid="1549" duration="150"></frame>
   <frame tileid="1555" duration="150"></frame>
   <frame tileid="1561" duration="150"></frame>
   <frame tileid="1567" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1576">
  <animation>
   <frame tileid="1576" duration="150"></frame>
   <frame tileid="1582" duration="150"></frame>
   <frame tileid="1588" duration="150"></frame>
   <frame tileid="1594" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1577">
  <animation>
   <frame tileid="1577" duration="150"></frame>
   <frame tileid="1583" duration="150"></frame>
   <frame tileid="1589" duration="150"></frame>
   <frame tileid="1595" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1578">
  <animation>
   <frame tileid="1578" duration="150"></frame>
   <frame tileid="1584" duration="150"></frame>
   <frame tileid="1590" duration="150"></frame>
   <frame tileid="1596" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1579">
  <animation>
   <frame tileid="1579" duration="150"></frame>
   <frame tileid="1585" duration="150"></frame>
   <frame tileid="1591" duration="150"></frame>
   <frame tileid="1597" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1580">
  <animation>
   <frame tileid="1580" duration="150"></frame>
   <frame tileid="1586" duration="150"></frame>
   <frame tileid="1592" duration="150"></frame>
   <frame tileid="1598" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1581">
  <animation>
   <frame tileid="1581" duration="150"></frame>
   <frame tileid="1587" duration="150"></frame>
   <frame tileid="1593" duration="150"></frame>
   <frame tileid="1599" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1608">
  <animation>
   <frame tileid="1608" duration="150"></frame>
   <frame tileid="1614" duration="150"></frame>
   <frame tileid="1620" duration="150"></frame>
   <frame tileid="1626" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1609">
  <animation>
   <frame tileid="1609" duration="150"></frame>
   <frame tileid="1615" duration="150"></frame>
   <frame tileid="1621" duration="150"></frame>
   <frame tileid="1627" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1610">
  <animation>
   <frame tileid="1610" duration="150"></frame>
   <frame tileid="1616" duration="150"></frame>
   <frame tileid="1622" duration="150"></frame>
   <frame tileid="1628" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1611">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="9"></property>
  </properties>
  <animation>
   <frame tileid="1611" duration="150"></frame>
   <frame tileid="1617" duration="150"></frame>
   <frame tileid="1623" duration="150"></frame>
   <frame tileid="1629" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1612">
  <animation>
   <frame tileid="1612" duration="150"></frame>
   <frame tileid="1618" duration="150"></frame>
   <frame tileid="1624" duration="150"></frame>
   <frame tileid="1630" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1613">
  <animation>
   <frame tileid="1613" duration="150"></frame>
   <frame tileid="1619" duration="150"></frame>
   <frame tileid="1625" duration="150"></frame>
   <frame tileid="1631" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1640">
  <animation>
   <frame tileid="1640" duration="150"></frame>
   <frame tileid="1646" duration="150"></frame>
   <frame tileid="1652" duration="150"></frame>
   <frame tileid="1658" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1641">
  <animation>
   <frame tileid="1641" duration="150"></frame>
   <frame tileid="1647" duration="150"></frame>
   <frame tileid="1653" duration="150"></frame>
   <frame tileid="1659" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1642">
  <animation>
   <frame tileid="1642" duration="150"></frame>
   <frame tileid="1648" duration="150"></frame>
   <frame tileid="1654" duration="150"></frame>
   <frame tileid="1660" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1643">
  <animation>
   <frame tileid="1643" duration="150"></frame>
   <frame tileid="1649" duration="150"></frame>
   <frame tileid="1655" duration="150"></frame>
   <frame tileid="1661" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1644">
  <animation>
   <frame tileid="1644" duration="150"></frame>
   <frame tileid="1650" duration="150"></frame>
   <frame tileid="1656" duration="150"></frame>
   <frame tileid="1662" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1645">
  <animation>
   <frame tileid="1645" duration="150"></frame>
   <frame tileid="1651" duration="150"></frame>
   <frame tileid="1657" duration="150"></frame>
   <frame tileid="1663" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1664">
  <properties>
   <property name="piece" value="buried 7x7"></property>
  </properties>
 </tile>
 <tile id="1671">
  <properties>
   <property name="piece" value="buried 5x4"></property>
  </properties>
 </tile>
 <tile id="1676">
  <properties>
   <property name="piece" value="buried 3x3"></property>
  </properties>
 </tile>
 <tile id="1679">
  <properties>
   <property name="piece" value="mains across 1x1"></property>
  </properties>
 </tile>
 <tile id="1680">
  <properties>
   <property name="piece" value="mains down 1x1"></property>
  </properties>
 </tile>
 <tile id="1888">
  <properties>
   <property name="piece" value="throne seal 12x12"></property>
  </properties>
 </tile>
 <tile id="1900">
  <properties>
   <property name="piece" value="great seal 9x9"></property>
  </properties>
 </tile>
 <tile id="1909">
  <properties>
   <property name="piece" value="clock 11x11"></property>
  </properties>
 </tile>
 <tile id="2272">
  <properties>
   <property name="piece" value="seal 5x5"></property>
  </properties>
 </tile>
 <tile id="2277">
  <properties>
   <property name="piece" value="drain 2x2"></property>
  </properties>
 </tile>
 <tile id="2279">
  <properties>
   <property name="piece" value="beam 3x3"></property>
  </properties>
 </tile>
 <tile id="2432">
  <properties>
   <property name="piece" value="rails across 1x2"></property>
  </properties>
 </tile>
 <tile id="2433">
  <properties>
   <property name="piece" value="rails down 2x1"></property>
  </properties>
 </tile>
 <tile id="2435">
  <properties>
   <property name="piece" value="conduit across 1x1"></property>
  </properties>
 </tile>
 <tile id="2436">
  <properties>
   <property name="piece" value="conduit down 1x1"></property>
  </properties>
 </tile>
 <tile id="2437">
  <properties>
   <property name="piece" value="steps across 1x1"></property>
  </properties>
 </tile>
 <tile id="2438">
  <properties>
   <property name="piece" value="steps down 1x1"></property>
  </properties>
 </tile>
 <tile id="2439">
  <properties>
   <property name="piece" value="conveyor 1x2"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="2439" duration="150"></frame>
   <frame tileid="2440" duration="150"></frame>
   <frame tileid="2441" duration="150"></frame>
   <frame tileid="2442" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2471">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="2471" duration="150"></frame>
   <frame tileid="2472" duration="150"></frame>
   <frame tileid="2473" duration="150"></frame>
   <frame tileid="2474" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2496">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2497">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2498">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2499">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2500">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2501">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2502">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2503">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2504">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2505">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2506">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2507">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2508">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2509">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2510">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2511">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2512">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2514">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2516">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2624">
  <properties>
   <property name="piece" value="float 1x1"></property>
  </properties>
 </tile>
 <tile id="2625">
  <properties>
   <property name="piece" value="float 1x1"></property>
  </properties>
 </tile>
 <tile id="2626">
  <properties>
   <property name="piece" value="float 2x1"></property>
  </properties>
 </tile>
 <tile id="2628">
  <properties>
   <property name="piece" value="float 2x1"></property>
  </properties>
 </tile>
 <tile id="2630">
  <properties>
   <property name="piece" value="float 2x2"></property>
  </properties>
 </tile>
 <tile id="2632">
  <properties>
   <property name="piece" value="float 3x2"></property>
  </properties>
 </tile>
 <tile id="2635">
  <properties>
   <property name="piece" value="float 1x1"></property>
  </properties>
  <animation>
   <frame tileid="2635" duration="230"></frame>
   <frame tileid="2636" duration="230"></frame>
   <frame tileid="2637" duration="230"></frame>
   <frame tileid="2638" duration="230"></frame>
  </animation>
 </tile>
 <tile id="2639">
  <properties>
   <property name="piece" value="wheel 4x3"></property>
  </properties>
  <animation>
   <frame tileid="2639" duration="150"></frame>
   <frame tileid="2643" duration="150"></frame>
   <frame tileid="2647" duration="150"></frame>
   <frame tileid="2651" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2640">
  <animation>
   <frame tileid="2640" duration="150"></frame>
   <frame tileid="2644" duration="150"></frame>
   <frame tileid="2648" duration="150"></frame>
   <frame tileid="2652" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2641">
  <animation>
   <frame tileid="2641" duration="150"></frame>
   <frame tileid="2645" duration="150"></frame>
   <frame tileid="2649" duration="150"></frame>
   <frame tileid="2653" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2642">
  <animation>
   <frame tileid="2642" duration="150"></frame>
   <frame tileid="2646" duration="150"></frame>
   <frame tileid="2650" duration="150"></frame>
   <frame tileid="2654" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2671">
  <animation>
   <frame tileid="2671" duration="150"></frame>
   <frame tileid="2675" duration="150"></frame>
   <frame tileid="2679" duration="150"></frame>
   <frame tileid="2683" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2672">
  <animation>
   <frame tileid="2672" duration="150"></frame>
   <frame tileid="2676" duration="150"></frame>
   <frame tileid="2680" duration="150"></frame>
   <frame tileid="2684" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2673">
  <animation>
   <frame tileid="2673" duration="150"></frame>
   <frame tileid="2677" duration="150"></frame>
   <frame tileid="2681" duration="150"></frame>
   <frame tileid="2685" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2674">
  <animation>
   <frame tileid="2674" duration="150"></frame>
   <frame tileid="2678" duration="150"></frame>
   <frame tileid="2682" duration="150"></frame>
   <frame tileid="2686" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2703">
  <animation>
   <frame tileid="2703" duration="150"></frame>
   <frame tileid="2707" duration="150"></frame>
   <frame tileid="2711" duration="150"></frame>
   <frame tileid="2715" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2704">
  <animation>
   <frame tileid="2704" duration="150"></frame>
   <frame tileid="2708" duration="150"></frame>
   <frame tileid="2712" duration="150"></frame>
   <frame tileid="2716" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2705">
  <animation>
   <frame tileid="2705" duration="150"></frame>
   <frame tileid="2709" duration="150"></frame>
   <frame tileid="2713" duration="150"></frame>
   <frame tileid="2717" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2706">
  <animation>
   <frame tileid="2706" duration="150"></frame>
   <frame tileid="2710" duration="150"></frame>
   <frame tileid="2714" duration="150"></frame>
   <frame tileid="2718" duration="150"></frame>
  </animation>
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
   <wangtile tileid="644" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="648" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="652" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="656" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="660" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="664" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="668" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="672" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="676" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="680" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="684" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="688" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="692" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="696" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="700" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="704" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="708" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="712" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="716" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="720" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="724" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="728" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="732" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="736" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="740" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="744" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="748" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="752" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="756" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="760" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="764" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="768" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="772" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="776" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="780" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="784" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="788" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="792" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="796" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="800" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="804" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="808" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="812" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="816" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="820" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="824" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="828" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="832" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="836" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="840" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="844" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="848" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="852" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="856" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="860" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="864" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="868" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="872" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="876" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="880" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="884" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="888" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="892" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="896" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="900" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="904" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="908" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="912" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="916" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="920" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="924" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="cobbles" type="corner" tile="2560">
   <wangcolor name="cobbles" color="#7fe7ff" tile="2560" probability="1"></wangcolor>
   <wangtile tileid="2560" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2561" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2562" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2563" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2564" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2565" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2566" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2567" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2568" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2569" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2570" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2571" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2572" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2573" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2574" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2575" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2576" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2577" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2578" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2579" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2580" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2581" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2582" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2583" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2584" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2585" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2586" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2587" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2588" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2589" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2590" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2591" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2592" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2593" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2594" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2595" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2596" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2597" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2598" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2599" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2600" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2601" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2602" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2603" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2604" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2605" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2606" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2607" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2608" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2609" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2610" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2611" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2612" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2613" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2614" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2615" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2616" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2617" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2618" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2619" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
 </wangsets>
</tileset>
