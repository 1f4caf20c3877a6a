<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.mimax</groupId>
    <artifactId>mimax-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>mimax-api</artifactId>
  <name>mimax-api</name>
  <description>Architectures, scaling regimes, learning curves and the results that they return.</description>

  <properties>
    <module.name>org.mimax.api</module.name>
  </properties>
</project>
