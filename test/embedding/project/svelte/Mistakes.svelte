<!-- The type check must refuse each line that has a custom tag, and nothing else. -->
<script lang="ts"></script>

<coin-field metal="tin"></coin-field>
<coin-field count="many"></coin-field>
<coin-field coin-size="large"></coin-field>
<coin-field coinSize={true}></coin-field>
<coin-field view={{ zoom: 'near' }}></coin-field>
<coin-field oncollect={(event) => event.amount}></coin-field>
<tile-map map={{ width: 2 }}></tile-map>
<tile-map ontile-click={(event) => event.column}></tile-map>
<club-emblem colour="red"></club-emblem>
<club-emblem onerror={(event) => event.reason}></club-emblem>
<skinned-avatar blendshape-layout="sparse"></skinned-avatar>
<skinned-avatar blendshape-keep={['smile']}></skinned-avatar>
<skinned-avatar duration={3}></skinned-avatar>
