<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mimax</groupId>
    <artifactId>mimax-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>mimax-theory</artifactId>
  <name>mimax-theory</name>
  <description>Learning curves of mutual information maximisation for perceptrons and committee machines.</description>

  <properties>
    <module.name>org.mimax.theory</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-numerics</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
