@echo off
rem Runs the mimax command on Windows, and first builds it if it is missing or its sources have changed.
rem JAVA_OPTS passes options to Java, such as -Xmx8g.
setlocal

set "root=%~dp0"
set "target=%root%mimax-examples\target"
set "jar=%target%\mimax.jar"
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"

rem A batch file cannot compare times, so it compares a list of the sources with that of the last build.
set "built=%target%\sources.txt"
set "now=%TEMP%\mimax-%RANDOM%-%TIME::=%.txt"
pushd "%root%"
call :list >"%now%"
if not exist "%jar%" goto build
call fc /b "%now%" "%built%" >nul 2>&1
if not errorlevel 1 goto run

:build
echo mimax: building "%jar%" 1>&2
if exist "%built%" del "%built%"
call mvn -B -q -Dquick -Dmaven.test.skip -pl mimax-examples -am package <nul 1>&2
if errorlevel 1 goto failed
copy /y "%now%" "%built%" >nul

:run
popd
del "%now%"
"%java%" -Dfile.encoding=UTF-8 %JAVA_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%

:failed
popd
del "%now%"
echo mimax: the build failed; it needs JDK 17 or later and Maven 3.8 or later 1>&2
exit /b 1

:list
for %%f in (pom.xml) do echo "%%~tf %%~zf"
for /d %%m in (mimax-*) do call :module %%m
exit /b

:module
for %%f in (%1\pom.xml) do echo "%%~tf %%~zf"
if exist %1\src\main for /r %1\src\main %%f in (*) do echo "%%~tf %%~zf %%~nxf"
exit /b
