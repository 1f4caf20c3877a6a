package org.mimax.numerics.functions;

import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.hipparchus.exception.MathRuntimeException;
import org.hipparchus.ode.ODEState;
import org.hipparchus.ode.OrdinaryDifferentialEquation;
import org.hipparchus.ode.nonstiff.DormandPrince853Integrator;
import org.hipparchus.ode.sampling.ODEStateInterpolator;

/** The solution of a differential equation from the time 0 on, by Dormand and Prince's rule. It is found once, and then read. */
public final class Trajectory {
    private static final double TOLERANCE = 1e-13;
    private static final double LONGEST_STEP = 0.5;

    /** The derivative of the state. */
    public interface Flow {
        double[] at(double time, double[] state);
    }

    private final NavigableMap<Double, ODEStateInterpolator> steps = new TreeMap<>();

    public Trajectory(Flow flow, double[] start, double end) {
        DormandPrince853Integrator integrator =
                new DormandPrince853Integrator(1e-12, LONGEST_STEP, TOLERANCE, TOLERANCE);
        integrator.addStepHandler(step -> steps.put(step.getPreviousState().getTime(), step));
        OrdinaryDifferentialEquation equation = new OrdinaryDifferentialEquation() {
            @Override
            public int getDimension() {
                return start.length;
            }

            @Override
            public double[] computeDerivatives(double time, double[] state) {
                return flow.at(time, state);
            }
        };
        try {
            integrator.integrate(equation, new ODEState(0, start), end);
        } catch (MathRuntimeException e) {
            throw new IllegalStateException("a differential equation could not be solved", e);
        }
    }

    public double[] at(double time) {
        return Objects.requireNonNull(steps.floorEntry(time))
                .getValue()
                .getInterpolatedState(time)
                .getPrimaryState();
    }
}
