<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mimax</groupId>
    <artifactId>mimax-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>mimax-simulation</artifactId>
  <name>mimax-simulation</name>
  <description>Finite networks that learn from pairs of views, with no labels.</description>

  <properties>
    <module.name>org.mimax.simulation</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-theory</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-data</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-simple</artifactId>
      <version>${rng.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-sampling</artifactId>
      <version>${rng.version}</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>
</project>
