<configuration>
  <!-- Tests provoke faults by the thousand, and assert on them instead of logging them. -->
  <root level="OFF"/>
</configuration>
