import static org.mimax.theory.Mimax.*;
import org.mimax.api.*;
import org.mimax.fit.*;
import org.mimax.plot.*;
import org.mimax.simulation.*;
import org.mimax.theory.*;
