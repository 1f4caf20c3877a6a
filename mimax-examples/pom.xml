<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mimax</groupId>
    <artifactId>mimax-parent</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>mimax-examples</artifactId>
  <name>mimax-examples</name>
  <description>Short programs to copy from. Its build also makes the runnable jar, with them in it.</description>

  <properties>
    <module.name>org.mimax.examples</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-theory</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-plot</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-simulation</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-fit</artifactId>
    </dependency>
    <dependency>
      <groupId>org.mimax</groupId>
      <artifactId>mimax-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Lists the libraries of the runnable jar, and stops at a licence that is new to it. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>license-maven-plugin</artifactId>
        <version>2.7.1</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>add-third-party</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/notices</outputDirectory>
              <fileTemplate>${project.basedir}/src/notices/third-party.ftl</fileTemplate>
              <force>true</force>
              <includedScopes>compile,runtime</includedScopes>
              <includeOptional>false</includeOptional>
              <excludedGroups>org\.mimax</excludedGroups>
              <licenseMerges>
                <licenseMerge>Apache-2.0|Apache 2.0|Apache License 2.0|Apache License, Version 2.0|The Apache License, Version 2.0|The Apache Software License, Version 2.0|The Apache Software License, version 2.0</licenseMerge>
                <licenseMerge>BSD|The BSD License</licenseMerge>
                <licenseMerge>MIT|MIT License</licenseMerge>
              </licenseMerges>
              <includedLicenses>Apache-2.0|BSD|MIT</includedLicenses>
              <failOnBlacklist>true</failOnBlacklist>
              <failOnMissing>true</failOnMissing>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.basedir}/target/mimax.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/DEPENDENCIES</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Only what is loaded: no headers, no files for a linker, and no bindings of LAPACK's internals. -->
                  <artifact>org.bytedeco:openblas</artifact>
                  <excludes>
                    <exclude>**/include/**</exclude>
                    <exclude>**/lib/**</exclude>
                    <exclude>**/*openblas_full*</exclude>
                    <exclude>**/*.exp</exclude>
                    <exclude>**/*.lib</exclude>
                    <exclude>**/*.obj</exclude>
                    <exclude>META-INF/native-image/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.mimax.cli.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                    <!-- OpenBLAS is native code, which newer JDKs would warn of. -->
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/THIRD-PARTY.txt</resource>
                  <file>${project.build.directory}/notices/THIRD-PARTY.txt</file>
                </transformer>
                <!-- Appending copies the bytes. The transformer made for notices garbles accents in an ASCII locale. -->
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/NOTICE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The *IT classes run the finished jar through the launcher. -->
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

</project>
