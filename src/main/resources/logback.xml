<configuration>
  <appender name="stderr" class="pearsort.support.ConsoleLog"/>
  <!-- A reader that stalls must not stall the line: when this queue is full, messages are dropped. -->
  <appender name="queue" class="ch.qos.logback.classic.AsyncAppender">
    <neverBlock>true</neverBlock>
    <queueSize>1024</queueSize>
    <appender-ref ref="stderr"/>
  </appender>
  <root level="WARN">
    <appender-ref ref="queue"/>
  </root>
  <logger name="pearsort" level="${PEARSORT_LOG:-INFO}"/>
  <!-- What these would report, pearsort says itself in one sentence. -->
  <logger name="org.eclipse.milo" level="OFF"/>
  <logger name="com.digitalpetri" level="OFF"/>
  <logger name="io.javalin" level="OFF"/>
  <!-- These warn of a missing GPU, also where none was asked for. -->
  <logger name="ai.djl.util.cuda" level="OFF"/>
  <logger name="ai.djl.onnxruntime" level="ERROR"/>
  <!-- This warns of a machine with no network card, as in a container. -->
  <logger name="io.netty.util.internal.MacAddressUtil" level="OFF"/>
</configuration>
