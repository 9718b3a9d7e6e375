 <objectgroup id="12" name="objects">
  <object id="1" template="templates/player.tx" x="472" y="104"/>
  <object id="2" template="templates/exit.tx" x="56" y="168" width="32" height="32"/>
  <object id="3" template="templates/door.tx" x="176" y="176" width="16" height="48">
   <properties>
    <property name="opens" value="cleared"/>
    <property name="squad" value="nest"/>
   </properties>
  </object>
  <object id="4" template="templates/barrel.tx" x="312" y="232"/>
  <object id="5" template="templates/frost-barrel.tx" x="408" y="200"/>
  <object id="6" template="templates/heart.tx" x="488" y="264"/>
  <object id="7" name="stomper" type="enemy" x="248" y="200">
   <properties>
    <property name="kind" value="stomper"/>
    <property name="squad" value="nest"/>
   </properties>
   <point/>
  </object>
  <object id="8" name="nest" type="spawner" x="280" y="264">
   <properties>
    <property name="count" type="int" value="3"/>
    <property name="every" type="float" value="3"/>
    <property name="kind" value="wasp"/>
    <property name="squad" value="nest"/>
   </properties>
   <point/>
  </object>
 </objectgroup>
</map>
