<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="works" tilewidth="16" tileheight="16" tilecount="2240" columns="32">
 <image source="works.png" width="512" height="1120"></image>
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
  <animation>
   <frame tileid="576" duration="260"></frame>
   <frame tileid="577" duration="260"></frame>
   <frame tileid="578" duration="260"></frame>
   <frame tileid="579" duration="260"></frame>
  </animation>
 </tile>
 <tile id="580">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="580" duration="260"></frame>
   <frame tileid="581" duration="260"></frame>
   <frame tileid="582" duration="260"></frame>
   <frame tileid="583" duration="260"></frame>
  </animation>
 </tile>
 <tile id="584">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="584" duration="260"></frame>
   <frame tileid="585" duration="260"></frame>
   <frame tileid="586" duration="260"></frame>
   <frame tileid="587" duration="260"></frame>
  </animation>
 </tile>
 <tile id="588">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="588" duration="260"></frame>
   <frame tileid="589" duration="260"></frame>
   <frame tileid="590" duration="260"></frame>
   <frame tileid="591" duration="260"></frame>
  </animation>
 </tile>
 <tile id="592">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="592" duration="260"></frame>
   <frame tileid="593" duration="260"></frame>
   <frame tileid="594" duration="260"></frame>
   <frame tileid="595" duration="260"></frame>
  </animation>
 </tile>
 <tile id="596">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="596" duration="260"></frame>
   <frame tileid="597" duration="260"></frame>
   <frame tileid="598" duration="260"></frame>
   <frame tileid="599" duration="260"></frame>
  </animation>
 </tile>
 <tile id="600">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="600" duration="260"></frame>
   <frame tileid="601" duration="260"></frame>
   <frame tileid="602" duration="260"></frame>
   <frame tileid="603" duration="260"></frame>
  </animation>
 </tile>
 <tile id="604">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="604" duration="260"></frame>
   <frame tileid="605" duration="260"></frame>
   <frame tileid="606" duration="260"></frame>
   <frame tileid="607" duration="260"></frame>
  </animation>
 </tile>
 <tile id="608">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="608" duration="260"></frame>
   <frame tileid="609" duration="260"></frame>
   <frame tileid="610" duration="260"></frame>
   <frame tileid="611" duration="260"></frame>
  </animation>
 </tile>
 <tile id="612">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="612" duration="260"></frame>
   <frame tileid="613" duration="260"></frame>
   <frame tileid="614" duration="260"></frame>
   <frame tileid="615" duration="260"></frame>
  </animation>
 </tile>
 <tile id="616">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="616" duration="260"></frame>
   <frame tileid="617" duration="260"></frame>
   <frame tileid="618" duration="260"></frame>
   <frame tileid="619" duration="260"></frame>
  </animation>
 </tile>
 <tile id="620">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="620" duration="260"></frame>
   <frame tileid="621" duration="260"></frame>
   <frame tileid="622" duration="260"></frame>
   <frame tileid="623" duration="260"></frame>
  </animation>
 </tile>
 <tile id="624">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="624" duration="260"></frame>
   <frame tileid="625" duration="260"></frame>
   <frame tileid="626" duration="260"></frame>
   <frame tileid="627" duration="260"></frame>
  </animation>
 </tile>
 <tile id="628">
  <properties>
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="628" duration="260"></frame>
   <frame tileid="629" duration="260"></frame>
   <frame tileid="630" duration="260"></frame>
   <frame tileid="631" duration="260"></frame>
  </animation>
 </tile>
 <tile id="632">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="632" duration="260"></frame>
   <frame tileid="633" duration="260"></frame>
   <frame tileid="634" duration="260"></frame>
   <frame tileid="635" duration="260"></frame>
  </animation>
 </tile>
 <tile id="636">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="636" duration="260"></frame>
   <frame tileid="637" duration="260"></frame>
   <frame tileid="638" duration="260"></frame>
   <frame tileid="639" duration="260"></frame>
  </animation>
 </tile>
 <tile id="640">
  <properties>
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
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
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
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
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
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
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
   <property name="light" type="color" value="#ff1c9474"></property>
   <property name="light_radius" type="float" value="3"></property>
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
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="896">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="865">
  <properties>
   <property name="piece" value="crate 1x2"></property>
  </properties>
 </tile>
 <tile id="897">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="866">
  <properties>
   <property name="piece" value="crates 2x2"></property>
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
 <tile id="868">
  <properties>
   <property name="piece" value="crystal 1x2"></property>
  </properties>
 </tile>
 <tile id="900">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="3"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="869">
  <properties>
   <property name="piece" value="brazier 1x2"></property>
  </properties>
  <animation>
   <frame tileid="869" duration="150"></frame>
   <frame tileid="870" duration="150"></frame>
   <frame tileid="871" duration="150"></frame>
   <frame tileid="872" duration="150"></frame>
  </animation>
 </tile>
 <tile id="901">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="901" duration="150"></frame>
   <frame tileid="902" duration="150"></frame>
   <frame tileid="903" duration="150"></frame>
   <frame tileid="904" duration="150"></frame>
  </animation>
 </tile>
 <tile id="873">
  <properties>
   <property name="piece" value="lamp post 1x2"></property>
  </properties>
 </tile>
 <tile id="905">
  <properties>
   <property name="light" type="color" value="#fff2dc94"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="874">
  <properties>
   <property name="piece" value="pipes 3x2"></property>
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="877">
  <properties>
   <property name="piece" value="column 1x3"></property>
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="878">
  <properties>
   <property name="piece" value="statue 2x3"></property>
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="880">
  <properties>
   <property name="piece" value="crystals 2x3"></property>
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="5"></property>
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
 <tile id="882">
  <properties>
   <property name="piece" value="boulder 2x3"></property>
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
 <tile id="884">
  <properties>
   <property name="piece" value="anvil 3x3"></property>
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
 <tile id="887">
  <properties>
   <property name="piece" value="piston 2x3"></property>
  </properties>
  <animation>
   <frame tileid="887" duration="150"></frame>
   <frame tileid="889" duration="150"></frame>
   <frame tileid="891" duration="150"></frame>
   <frame tileid="893" duration="150"></frame>
  </animation>
 </tile>
 <tile id="888">
  <animation>
   <frame tileid="888" duration="150"></frame>
   <frame tileid="890" duration="150"></frame>
   <frame tileid="892" duration="150"></frame>
   <frame tileid="894" duration="150"></frame>
  </animation>
 </tile>
 <tile id="919">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="919" duration="150"></frame>
   <frame tileid="921" duration="150"></frame>
   <frame tileid="923" duration="150"></frame>
   <frame tileid="925" duration="150"></frame>
  </animation>
 </tile>
 <tile id="920">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="920" duration="150"></frame>
   <frame tileid="922" duration="150"></frame>
   <frame tileid="924" duration="150"></frame>
   <frame tileid="926" duration="150"></frame>
  </animation>
 </tile>
 <tile id="951">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="951" duration="150"></frame>
   <frame tileid="953" duration="150"></frame>
   <frame tileid="955" duration="150"></frame>
   <frame tileid="957" duration="150"></frame>
  </animation>
 </tile>
 <tile id="952">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="952" duration="150"></frame>
   <frame tileid="954" duration="150"></frame>
   <frame tileid="956" duration="150"></frame>
   <frame tileid="958" duration="150"></frame>
  </animation>
 </tile>
 <tile id="960">
  <properties>
   <property name="piece" value="tank 2x3"></property>
  </properties>
  <animation>
   <frame tileid="960" duration="150"></frame>
   <frame tileid="962" duration="150"></frame>
   <frame tileid="964" duration="150"></frame>
   <frame tileid="966" duration="150"></frame>
  </animation>
 </tile>
 <tile id="961">
  <animation>
   <frame tileid="961" duration="150"></frame>
   <frame tileid="963" duration="150"></frame>
   <frame tileid="965" duration="150"></frame>
   <frame tileid="967" duration="150"></frame>
  </animation>
 </tile>
 <tile id="992">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="992" duration="150"></frame>
   <frame tileid="994" duration="150"></frame>
   <frame tileid="996" duration="150"></frame>
   <frame tileid="998" duration="150"></frame>
  </animation>
 </tile>
 <tile id="993">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="4"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="993" duration="150"></frame>
   <frame tileid="995" duration="150"></frame>
   <frame tileid="997" duration="150"></frame>
   <frame tileid="999" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1024">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1024" duration="150"></frame>
   <frame tileid="1026" duration="150"></frame>
   <frame tileid="1028" duration="150"></frame>
   <frame tileid="1030" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1025">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1025" duration="150"></frame>
   <frame tileid="1027" duration="150"></frame>
   <frame tileid="1029" duration="150"></frame>
   <frame tileid="1031" duration="150"></frame>
  </animation>
 </tile>
 <tile id="968">
  <properties>
   <property name="piece" value="engine 4x4"></property>
  </properties>
  <animation>
   <frame tileid="968" duration="150"></frame>
   <frame tileid="972" duration="150"></frame>
   <frame tileid="976" duration="150"></frame>
   <frame tileid="980" duration="150"></frame>
  </animation>
 </tile>
 <tile id="969">
  <animation>
   <frame tileid="969" duration="150"></frame>
   <frame tileid="973" duration="150"></frame>
   <frame tileid="977" duration="150"></frame>
   <frame tileid="981" duration="150"></frame>
  </animation>
 </tile>
 <tile id="970">
  <animation>
   <frame tileid="970" duration="150"></frame>
   <frame tileid="974" duration="150"></frame>
   <frame tileid="978" duration="150"></frame>
   <frame tileid="982" duration="150"></frame>
  </animation>
 </tile>
 <tile id="971">
  <animation>
   <frame tileid="971" duration="150"></frame>
   <frame tileid="975" duration="150"></frame>
   <frame tileid="979" duration="150"></frame>
   <frame tileid="983" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1000">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1000" duration="150"></frame>
   <frame tileid="1004" duration="150"></frame>
   <frame tileid="1008" duration="150"></frame>
   <frame tileid="1012" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1001">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1001" duration="150"></frame>
   <frame tileid="1005" duration="150"></frame>
   <frame tileid="1009" duration="150"></frame>
   <frame tileid="1013" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1002">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1002" duration="150"></frame>
   <frame tileid="1006" duration="150"></frame>
   <frame tileid="1010" duration="150"></frame>
   <frame tileid="1014" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1003">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1003" duration="150"></frame>
   <frame tileid="1007" duration="150"></frame>
   <frame tileid="1011" duration="150"></frame>
   <frame tileid="1015" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1032">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1032" duration="150"></frame>
   <frame tileid="1036" duration="150"></frame>
   <frame tileid="1040" duration="150"></frame>
   <frame tileid="1044" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1033">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1033" duration="150"></frame>
   <frame tileid="1037" duration="150"></frame>
   <frame tileid="1041" duration="150"></frame>
   <frame tileid="1045" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1034">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1034" duration="150"></frame>
   <frame tileid="1038" duration="150"></frame>
   <frame tileid="1042" duration="150"></frame>
   <frame tileid="1046" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1035">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1035" duration="150"></frame>
   <frame tileid="1039" duration="150"></frame>
   <frame tileid="1043" duration="150"></frame>
   <frame tileid="1047" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1064">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1064" duration="150"></frame>
   <frame tileid="1068" duration="150"></frame>
   <frame tileid="1072" duration="150"></frame>
   <frame tileid="1076" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1065">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1065" duration="150"></frame>
   <frame tileid="1069" duration="150"></frame>
   <frame tileid="1073" duration="150"></frame>
   <frame tileid="1077" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1066">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1066" duration="150"></frame>
   <frame tileid="1070" duration="150"></frame>
   <frame tileid="1074" duration="150"></frame>
   <frame tileid="1078" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1067">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1067" duration="150"></frame>
   <frame tileid="1071" duration="150"></frame>
   <frame tileid="1075" duration="150"></frame>
   <frame tileid="1079" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1088">
  <properties>
   <property name="piece" value="crucible 3x4"></property>
  </properties>
  <animation>
   <frame tileid="1088" duration="150"></frame>
   <frame tileid="1091" duration="150"></frame>
   <frame tileid="1094" duration="150"></frame>
   <frame tileid="1097" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1089">
  <animation>
   <frame tileid="1089" duration="150"></frame>
   <frame tileid="1092" duration="150"></frame>
   <frame tileid="1095" duration="150"></frame>
   <frame tileid="1098" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1090">
  <animation>
   <frame tileid="1090" duration="150"></frame>
   <frame tileid="1093" duration="150"></frame>
   <frame tileid="1096" duration="150"></frame>
   <frame tileid="1099" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1120">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1120" duration="150"></frame>
   <frame tileid="1123" duration="150"></frame>
   <frame tileid="1126" duration="150"></frame>
   <frame tileid="1129" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1121">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1121" duration="150"></frame>
   <frame tileid="1124" duration="150"></frame>
   <frame tileid="1127" duration="150"></frame>
   <frame tileid="1130" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1122">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1122" duration="150"></frame>
   <frame tileid="1125" duration="150"></frame>
   <frame tileid="1128" duration="150"></frame>
   <frame tileid="1131" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1152">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1152" duration="150"></frame>
   <frame tileid="1155" duration="150"></frame>
   <frame tileid="1158" duration="150"></frame>
   <frame tileid="1161" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1153">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1153" duration="150"></frame>
   <frame tileid="1156" duration="150"></frame>
   <frame tileid="1159" duration="150"></frame>
   <frame tileid="1162" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1154">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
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
 <tile id="1100">
  <properties>
   <property name="piece" value="boiler 3x5"></property>
  </properties>
  <animation>
   <frame tileid="1100" duration="150"></frame>
   <frame tileid="1103" duration="150"></frame>
   <frame tileid="1106" duration="150"></frame>
   <frame tileid="1109" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1101">
  <animation>
   <frame tileid="1101" duration="150"></frame>
   <frame tileid="1104" duration="150"></frame>
   <frame tileid="1107" duration="150"></frame>
   <frame tileid="1110" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1102">
  <animation>
   <frame tileid="1102" duration="150"></frame>
   <frame tileid="1105" duration="150"></frame>
   <frame tileid="1108" duration="150"></frame>
   <frame tileid="1111" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1132">
  <animation>
   <frame tileid="1132" duration="150"></frame>
   <frame tileid="1135" duration="150"></frame>
   <frame tileid="1138" duration="150"></frame>
   <frame tileid="1141" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1133">
  <animation>
   <frame tileid="1133" duration="150"></frame>
   <frame tileid="1136" duration="150"></frame>
   <frame tileid="1139" duration="150"></frame>
   <frame tileid="1142" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1134">
  <animation>
   <frame tileid="1134" duration="150"></frame>
   <frame tileid="1137" duration="150"></frame>
   <frame tileid="1140" duration="150"></frame>
   <frame tileid="1143" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1164">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1164" duration="150"></frame>
   <frame tileid="1167" duration="150"></frame>
   <frame tileid="1170" duration="150"></frame>
   <frame tileid="1173" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1165">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="5"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1165" duration="150"></frame>
   <frame tileid="1168" duration="150"></frame>
   <frame tileid="1171" duration="150"></frame>
   <frame tileid="1174" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1166">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1166" duration="150"></frame>
   <frame tileid="1169" duration="150"></frame>
   <frame tileid="1172" duration="150"></frame>
   <frame tileid="1175" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1196">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1196" duration="150"></frame>
   <frame tileid="1199" duration="150"></frame>
   <frame tileid="1202" duration="150"></frame>
   <frame tileid="1205" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1197">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1197" duration="150"></frame>
   <frame tileid="1200" duration="150"></frame>
   <frame tileid="1203" duration="150"></frame>
   <frame tileid="1206" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1198">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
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
 <tile id="1248">
  <properties>
   <property name="piece" value="great gear 5x5"></property>
  </properties>
  <animation>
   <frame tileid="1248" duration="150"></frame>
   <frame tileid="1253" duration="150"></frame>
   <frame tileid="1258" duration="150"></frame>
   <frame tileid="1263" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1249">
  <animation>
   <frame tileid="1249" duration="150"></frame>
   <frame tileid="1254" duration="150"></frame>
   <frame tileid="1259" duration="150"></frame>
   <frame tileid="1264" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1250">
  <animation>
   <frame tileid="1250" duration="150"></frame>
   <frame tileid="1255" duration="150"></frame>
   <frame tileid="1260" duration="150"></frame>
   <frame tileid="1265" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1251">
  <animation>
   <frame tileid="1251" duration="150"></frame>
   <frame tileid="1256" duration="150"></frame>
   <frame tileid="1261" duration="150"></frame>
   <frame tileid="1266" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1252">
  <animation>
   <frame tileid="1252" duration="150"></frame>
   <frame tileid="1257" duration="150"></frame>
   <frame tileid="1262" duration="150"></frame>
   <frame tileid="1267" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1280">
  <animation>
   <frame tileid="1280" duration="150"></frame>
   <frame tileid="1285" duration="150"></frame>
   <frame tileid="1290" duration="150"></frame>
   <frame tileid="1295" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1281">
  <animation>
   <frame tileid="1281" duration="150"></frame>
   <frame tileid="1286" duration="150"></frame>
   <frame tileid="1291" duration="150"></frame>
   <frame tileid="1296" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1282">
  <animation>
   <frame tileid="1282" duration="150"></frame>
   <frame tileid="1287" duration="150"></frame>
   <frame tileid="1292" duration="150"></frame>
   <frame tileid="1297" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1283">
  <animation>
   <frame tileid="1283" duration="150"></frame>
   <frame tileid="1288" duration="150"></frame>
   <frame tileid="1293" duration="150"></frame>
   <frame tileid="1298" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1284">
  <animation>
   <frame tileid="1284" duration="150"></frame>
   <frame tileid="1289" duration="150"></frame>
   <frame tileid="1294" duration="150"></frame>
   <frame tileid="1299" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1312">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1312" duration="150"></frame>
   <frame tileid="1317" duration="150"></frame>
   <frame tileid="1322" duration="150"></frame>
   <frame tileid="1327" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1313">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1313" duration="150"></frame>
   <frame tileid="1318" duration="150"></frame>
   <frame tileid="1323" duration="150"></frame>
   <frame tileid="1328" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1314">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1314" duration="150"></frame>
   <frame tileid="1319" duration="150"></frame>
   <frame tileid="1324" duration="150"></frame>
   <frame tileid="1329" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1315">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1315" duration="150"></frame>
   <frame tileid="1320" duration="150"></frame>
   <frame tileid="1325" duration="150"></frame>
   <frame tileid="1330" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1316">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1316" duration="150"></frame>
   <frame tileid="1321" duration="150"></frame>
   <frame tileid="1326" duration="150"></frame>
   <frame tileid="1331" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1344">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1344" duration="150"></frame>
   <frame tileid="1349" duration="150"></frame>
   <frame tileid="1354" duration="150"></frame>
   <frame tileid="1359" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1345">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1345" duration="150"></frame>
   <frame tileid="1350" duration="150"></frame>
   <frame tileid="1355" duration="150"></frame>
   <frame tileid="1360" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1346">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1346" duration="150"></frame>
   <frame tileid="1351" duration="150"></frame>
   <frame tileid="1356" duration="150"></frame>
   <frame tileid="1361" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1347">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1347" duration="150"></frame>
   <frame tileid="1352" duration="150"></frame>
   <frame tileid="1357" duration="150"></frame>
   <frame tileid="1362" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1348">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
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
 <tile id="1268">
  <properties>
   <property name="piece" value="sentinel 5x5"></property>
  </properties>
 </tile>
 <tile id="1332">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1333">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1334">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="6"></property>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1335">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1336">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1364">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1365">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1366">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1367">
  <properties>
   <property name="solid" type="bool" value="true"></property>
  </properties>
 </tile>
 <tile id="1368">
  <properties>
   <property name="solid" type="bool" value="true"></property>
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
 <tile id="1408">
  <properties>
   <property name="piece" value="lamp 1x2"></property>
  </properties>
  <animation>
   <frame tileid="1408" duration="150"></frame>
   <frame tileid="1409" duration="150"></frame>
   <frame tileid="1410" duration="150"></frame>
   <frame tileid="1411" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1440">
  <properties>
   <property name="light" type="color" value="#ffffb53e"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
  <animation>
   <frame tileid="1440" duration="150"></frame>
   <frame tileid="1441" duration="150"></frame>
   <frame tileid="1442" duration="150"></frame>
   <frame tileid="1443" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1412">
  <properties>
   <property name="piece" value="banner 1x2"></property>
  </properties>
 </tile>
 <tile id="1413">
  <properties>
   <property name="piece" value="pilaster 1x2"></property>
  </properties>
 </tile>
 <tile id="1414">
  <properties>
   <property name="piece" value="downpipe 1x2"></property>
  </properties>
 </tile>
 <tile id="1415">
  <properties>
   <property name="piece" value="chains 1x2"></property>
  </properties>
 </tile>
 <tile id="1416">
  <properties>
   <property name="piece" value="gauges 2x2"></property>
  </properties>
 </tile>
 <tile id="1418">
  <properties>
   <property name="piece" value="window 2x2"></property>
  </properties>
 </tile>
 <tile id="1451">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="5"></property>
  </properties>
 </tile>
 <tile id="1420">
  <properties>
   <property name="piece" value="clockwork 2x2"></property>
  </properties>
  <animation>
   <frame tileid="1420" duration="150"></frame>
   <frame tileid="1422" duration="150"></frame>
   <frame tileid="1424" duration="150"></frame>
   <frame tileid="1426" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1421">
  <animation>
   <frame tileid="1421" duration="150"></frame>
   <frame tileid="1423" duration="150"></frame>
   <frame tileid="1425" duration="150"></frame>
   <frame tileid="1427" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1452">
  <animation>
   <frame tileid="1452" duration="150"></frame>
   <frame tileid="1454" duration="150"></frame>
   <frame tileid="1456" duration="150"></frame>
   <frame tileid="1458" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1453">
  <animation>
   <frame tileid="1453" duration="150"></frame>
   <frame tileid="1455" duration="150"></frame>
   <frame tileid="1457" duration="150"></frame>
   <frame tileid="1459" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1428">
  <properties>
   <property name="piece" value="hearth 3x2"></property>
  </properties>
  <animation>
   <frame tileid="1428" duration="150"></frame>
   <frame tileid="1431" duration="150"></frame>
   <frame tileid="1434" duration="150"></frame>
   <frame tileid="1437" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1429">
  <animation>
   <frame tileid="1429" duration="150"></frame>
   <frame tileid="1432" duration="150"></frame>
   <frame tileid="1435" duration="150"></frame>
   <frame tileid="1438" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1430">
  <animation>
   <frame tileid="1430" duration="150"></frame>
   <frame tileid="1433" duration="150"></frame>
   <frame tileid="1436" duration="150"></frame>
   <frame tileid="1439" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1460">
  <animation>
   <frame tileid="1460" duration="150"></frame>
   <frame tileid="1463" duration="150"></frame>
   <frame tileid="1466" duration="150"></frame>
   <frame tileid="1469" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1461">
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="6"></property>
  </properties>
  <animation>
   <frame tileid="1461" duration="150"></frame>
   <frame tileid="1464" duration="150"></frame>
   <frame tileid="1467" duration="150"></frame>
   <frame tileid="1470" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1462">
  <animation>
   <frame tileid="1462" duration="150"></frame>
   <frame tileid="1465" duration="150"></frame>
   <frame tileid="1468" duration="150"></frame>
   <frame tileid="1471" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1472">
  <properties>
   <property name="piece" value="spout 2x3"></property>
  </properties>
  <animation>
   <frame tileid="1472" duration="150"></frame>
   <frame tileid="1474" duration="150"></frame>
   <frame tileid="1476" duration="150"></frame>
   <frame tileid="1478" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1473">
  <animation>
   <frame tileid="1473" duration="150"></frame>
   <frame tileid="1475" duration="150"></frame>
   <frame tileid="1477" duration="150"></frame>
   <frame tileid="1479" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1504">
  <animation>
   <frame tileid="1504" duration="150"></frame>
   <frame tileid="1506" duration="150"></frame>
   <frame tileid="1508" duration="150"></frame>
   <frame tileid="1510" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1505">
  <properties>
   <property name="light" type="color" value="#ff4fcf9a"></property>
   <property name="light_radius" type="float" value="4"></property>
  </properties>
  <animation>
   <frame tileid="1505" duration="150"></frame>
   <frame tileid="1507" duration="150"></frame>
   <frame tileid="1509" duration="150"></frame>
   <frame tileid="1511" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1536">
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
 <tile id="1480">
  <properties>
   <property name="piece" value="idol 6x4"></property>
  </properties>
  <animation>
   <frame tileid="1480" duration="150"></frame>
   <frame tileid="1486" duration="150"></frame>
   <frame tileid="1492" duration="150"></frame>
   <frame tileid="1498" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1481">
  <animation>
   <frame tileid="1481" duration="150"></frame>
   <frame tileid="1487" duration="150"></frame>
   <frame tileid="1493" duration="150"></frame>
   <frame tileid="1499" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1482">
  <animation>
   <frame tileid="1482" duration="150"></frame>
   <frame tileid="1488" duration="150"></frame>
   <frame tileid="1494" duration="150"></frame>
   <frame tileid="1500" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1483">
  <animation>
   <frame tileid="1483" duration="150"></frame>
   <frame tileid="1489" duration="150"></frame>
   <frame tileid="1495" duration="150"></frame>
   <frame tileid="1501" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1484">
  <animation>
   <frame tileid="1484" duration="150"></frame>
   <frame tileid="1490" duration="150"></frame>
   <frame tileid="1496" duration="150"></frame>
   <frame tileid="1502" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1485">
  <animation>
   <frame tileid="1485" duration="150"></frame>
   <frame tileid="1491" duration="150"></frame>
   <frame tileid="1497" duration="150"></frame>
   <frame tileid="1503" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1512">
  <animation>
   <frame tileid="1512" duration="150"></frame>
   <frame tileid="1518" duration="150"></frame>
   <frame tileid="1524" duration="150"></frame>
   <frame tileid="1530" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1513">
  <animation>
   <frame tileid="1513" duration="150"></frame>
   <frame tileid="1519" duration="150"></frame>
   <frame tileid="1525" duration="150"></frame>
   <frame tileid="1531" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1514">
  <animation>
   <frame tileid="1514" duration="150"></frame>
   <frame tileid="1520" duration="150"></frame>
   <frame tileid="1526" duration="150"></frame>
   <frame tileid="1532" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1515">
  <animation>
   <frame tileid="1515" duration="150"></frame>
   <frame tileid="1521" duration="150"></frame>
   <frame tileid="1527" duration="150"></frame>
   <frame tileid="1533" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1516">
  <animation>
   <frame tileid="1516" duration="150"></frame>
   <frame tileid="1522" duration="150"></frame>
   <frame tileid="1528" duration="150"></frame>
   <frame tileid="1534" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1517">
  <animation>
   <frame tileid="1517" duration="150"></frame>
   <frame tileid="1523" duration="150"></frame>
   <frame tileid="1529" duration="150"></frame>
   <frame tileid="1535" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1544">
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
  <properties>
   <property name="light" type="color" value="#fff07d1e"></property>
   <property name="light_radius" type="float" value="9"></property>
  </properties>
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
 <tile id="1600">
  <properties>
   <property name="piece" value="buried 7x7"></property>
  </properties>
 </tile>
 <tile id="1607">
  <properties>
   <property name="piece" value="buried 5x4"></property>
  </properties>
 </tile>
 <tile id="1612">
  <properties>
   <property name="piece" value="buried 3x3"></property>
  </properties>
 </tile>
 <tile id="1615">
  <properties>
   <property name="piece" value="buried 2x3"></property>
  </properties>
 </tile>
 <tile id="1617">
  <properties>
   <property name="piece" value="buried 6x2"></property>
  </properties>
 </tile>
 <tile id="1824">
  <properties>
   <property name="piece" value="great seal 9x9"></property>
  </properties>
 </tile>
 <tile id="1833">
  <properties>
   <property name="piece" value="seal 5x5"></property>
  </properties>
 </tile>
 <tile id="1838">
  <properties>
   <property name="piece" value="drain 2x2"></property>
  </properties>
 </tile>
 <tile id="1840">
  <properties>
   <property name="piece" value="rails across 1x2"></property>
  </properties>
 </tile>
 <tile id="1841">
  <properties>
   <property name="piece" value="rails down 2x1"></property>
  </properties>
 </tile>
 <tile id="1843">
  <properties>
   <property name="piece" value="conveyor 1x2"></property>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1843" duration="150"></frame>
   <frame tileid="1844" duration="150"></frame>
   <frame tileid="1845" duration="150"></frame>
   <frame tileid="1846" duration="150"></frame>
  </animation>
 </tile>
 <tile id="1875">
  <properties>
   <property name="pit" type="bool" value="true"></property>
  </properties>
  <animation>
   <frame tileid="1875" duration="150"></frame>
   <frame tileid="1876" duration="150"></frame>
   <frame tileid="1877" duration="150"></frame>
   <frame tileid="1878" duration="150"></frame>
  </animation>
 </tile>
 <tile id="2112">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2113">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2114">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2115">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2116">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2117">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2118">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2119">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2120">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2121">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2122">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2123">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2124">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2125">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2126">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2127">
  <properties>
   <property name="piece" value="litter 1x1"></property>
  </properties>
 </tile>
 <tile id="2128">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2130">
  <properties>
   <property name="piece" value="stain 2x2"></property>
  </properties>
 </tile>
 <tile id="2132">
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
   <wangtile tileid="580" wangid="1,0,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="584" wangid="0,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="588" wangid="1,0,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="592" wangid="1,1,1,0,0,0,0,0"></wangtile>
   <wangtile tileid="596" wangid="0,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="600" wangid="1,0,0,0,1,0,0,0"></wangtile>
   <wangtile tileid="604" wangid="0,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="608" wangid="1,0,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="612" wangid="1,1,1,0,1,0,0,0"></wangtile>
   <wangtile tileid="616" wangid="0,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="620" wangid="1,0,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="624" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="628" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="632" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="636" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="640" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="644" wangid="1,1,1,1,1,0,0,0"></wangtile>
   <wangtile tileid="648" wangid="0,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="652" wangid="1,0,0,0,0,0,1,0"></wangtile>
   <wangtile tileid="656" wangid="0,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="660" wangid="1,0,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="664" wangid="1,1,1,0,0,0,1,0"></wangtile>
   <wangtile tileid="668" wangid="0,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="672" wangid="1,0,0,0,1,0,1,0"></wangtile>
   <wangtile tileid="676" wangid="0,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="680" wangid="1,0,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="684" wangid="1,1,1,0,1,0,1,0"></wangtile>
   <wangtile tileid="688" wangid="0,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="692" wangid="1,0,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="696" wangid="1,1,1,1,1,0,1,0"></wangtile>
   <wangtile tileid="700" wangid="0,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="704" wangid="1,0,0,0,1,1,1,0"></wangtile>
   <wangtile tileid="708" wangid="0,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="712" wangid="1,0,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="716" wangid="1,1,1,0,1,1,1,0"></wangtile>
   <wangtile tileid="720" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="724" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="728" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="732" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="736" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="740" wangid="0,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="744" wangid="1,0,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="748" wangid="1,1,1,1,1,1,1,0"></wangtile>
   <wangtile tileid="752" wangid="1,0,0,0,0,0,1,1"></wangtile>
   <wangtile tileid="756" wangid="1,0,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="760" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="764" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="768" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="772" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="776" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="780" wangid="1,1,1,0,0,0,1,1"></wangtile>
   <wangtile tileid="784" wangid="1,0,0,0,1,0,1,1"></wangtile>
   <wangtile tileid="788" wangid="1,0,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="792" wangid="1,1,1,0,1,0,1,1"></wangtile>
   <wangtile tileid="796" wangid="1,0,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="800" wangid="1,1,1,1,1,0,1,1"></wangtile>
   <wangtile tileid="804" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="808" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="812" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="816" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="820" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="824" wangid="1,0,0,0,1,1,1,1"></wangtile>
   <wangtile tileid="828" wangid="1,0,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="832" wangid="1,1,1,0,1,1,1,1"></wangtile>
   <wangtile tileid="836" wangid="1,0,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="840" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="844" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="848" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="852" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="856" wangid="1,1,1,1,1,1,1,1"></wangtile>
   <wangtile tileid="860" wangid="1,1,1,1,1,1,1,1"></wangtile>
  </wangset>
  <wangset name="cobbles" type="corner" tile="2176">
   <wangcolor name="cobbles" color="#7fe7ff" tile="2176" probability="1"></wangcolor>
   <wangtile tileid="2176" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2177" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2178" wangid="0,1,0,0,0,0,0,0"></wangtile>
   <wangtile tileid="2179" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2180" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2181" wangid="0,0,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2182" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2183" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2184" wangid="0,1,0,1,0,0,0,0"></wangtile>
   <wangtile tileid="2185" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2186" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2187" wangid="0,0,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2188" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2189" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2190" wangid="0,1,0,0,0,1,0,0"></wangtile>
   <wangtile tileid="2191" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2192" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2193" wangid="0,0,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2194" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2195" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2196" wangid="0,1,0,1,0,1,0,0"></wangtile>
   <wangtile tileid="2197" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2198" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2199" wangid="0,0,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2200" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2201" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2202" wangid="0,1,0,0,0,0,0,1"></wangtile>
   <wangtile tileid="2203" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2204" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2205" wangid="0,0,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2206" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2207" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2208" wangid="0,1,0,1,0,0,0,1"></wangtile>
   <wangtile tileid="2209" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2210" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2211" wangid="0,0,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2212" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2213" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2214" wangid="0,1,0,0,0,1,0,1"></wangtile>
   <wangtile tileid="2215" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2216" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2217" wangid="0,0,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2218" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2219" wangid="0,1,0,1,0,1,0,1"></wangtile>
   <wangtile tileid="2220" wangid="0,1,0,1,0,1,0,1"></wangtile>
  </wangset>
 </wangsets>
</tileset>
