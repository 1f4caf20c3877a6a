// JShell's own modes cut a value short at 80 characters, and a sweep's table with it.
// They do not exist yet when this script runs, so this mode cannot be a copy of one.
/set mode mimax -quiet
/set prompt mimax "\njshell> " "   ...> "
/set truncation mimax 1200
/set format mimax pre "|  "
/set format mimax post "%n"
/set format mimax errorpre "|  "
/set format mimax errorpost "%n"
/set format mimax errorline "{post}{pre}    {err}"
/set format mimax display "{name} ==> {value}{post}" expression,varvalue,assignment,varinit,vardecl-added,modified,replaced-ok-primary
/set format mimax display "{pre}{name} cannot be used until this is declared or corrected: {unresolved}{errors}{post}" defined,notdefined
