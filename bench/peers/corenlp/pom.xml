<!-- Lists the jars of Stanford CoreNLP for bench/corenlp.bench.ts, which says how to fetch them. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>antecede</groupId>
  <artifactId>corenlp-peer</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>4.5.10</version>
    </dependency>
    <dependency>
      <groupId>edu.stanford.nlp</groupId>
      <artifactId>stanford-corenlp</artifactId>
      <version>4.5.10</version>
      <classifier>models</classifier>
    </dependency>
  </dependencies>
</project>
