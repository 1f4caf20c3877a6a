import static org.mimax.theory.Mimax.*;
import org.mimax.api.*;
import org.mimax.plot.*;
import org.mimax.simulation.*;
import org.mimax.theory.*;
/set mode mimax normal -quiet
/set truncation mimax 4000
/set feedback mimax
