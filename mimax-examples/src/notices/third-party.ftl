The runnable jar of mimax holds the libraries below.

The licence texts and notices that their own jars carry are joined in LICENSE, LICENSE.txt, NOTICE and NOTICE.txt, beside
this file. Those that they lack are in the folder licenses, under the name of their group.

<#list dependencyMap as entry>
<#assign library = entry.getKey()/>
${library.groupId}:${library.artifactId}:${library.version} - ${entry.getValue()?join(", ")}
</#list>
