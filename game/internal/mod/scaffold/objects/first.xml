 <objectgroup id="12" name="objects">
  <object id="1" template="templates/player.tx" x="88" y="216"/>
  <object id="2" template="templates/hint.tx" x="104" y="184">
   <properties>
    <property name="text" value="Freeze a wasp, and pull its sting"/>
   </properties>
  </object>
  <object id="3" template="templates/door.tx" x="176" y="176" width="16" height="48"/>
  <object id="4" template="templates/barrel.tx" x="280" y="104"/>
  <object id="5" template="templates/exit.tx" x="432" y="96" width="32" height="32"/>
  <object id="6" template="templates/grunt.tx" x="392" y="264"/>
  <object id="7" name="wasp" type="enemy" x="296" y="216">
   <properties>
    <property name="facing" value="180"/>
    <property name="kind" value="wasp"/>
   </properties>
   <point/>
  </object>
  <object id="8" name="wasp" type="enemy" x="440" y="152">
   <properties>
    <property name="kind" value="wasp"/>
   </properties>
   <point/>
  </object>
 </objectgroup>
</map>
