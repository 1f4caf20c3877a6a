package org.mimax.numerics.committee;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mimax.api.Overlap;
import org.mimax.numerics.functions.Cache;
import org.mimax.numerics.profiles.Profile;
import org.mimax.numerics.profiles.ProfileTable;

/** All that the theory needs of a committee of K units. It depends on neither the partner nor the noise. */
public final class CommitteeTables {
    /** One for each K that has been asked for, of about 50 kB. */
    private static final Map<Integer, CommitteeTables> SHARED = new ConcurrentHashMap<>(64);

    private static final Cache<List<Object>, Profile> STATES = new Cache<>();

    public final SymmetricStates symmetric;
    public final SpecialisedStates specialised;

    /** With rules of a given fineness, which is 1 but for checks. Rules with different seeds are independent. */
    public CommitteeTables(int units, int fineness, long seed) {
        symmetric = new SymmetricStates(units);
        specialised = new SpecialisedStates(
                coarse(units, fineness, seed), fine(units, fineness, seed), (units == 3 ? 14 : 8) + 2 * (fineness - 1));
    }

    public static CommitteeTables of(int units) {
        return SHARED.computeIfAbsent(units, key -> new CommitteeTables(key, 1, 0));
    }

    private static FieldAverage coarse(int units, int fineness, long seed) {
        return new FieldAverage(
                units == 3 ? Contrasts.ofThree(16 * fineness) : Contrasts.sampled(units, 512 * fineness, seed), 12, 1);
    }

    private static FieldAverage fine(int units, int fineness, long seed) {
        return units == 3
                ? new FieldAverage(Contrasts.ofThree(32 * fineness), 18 + 2 * fineness, 2 + 2 * fineness)
                : new FieldAverage(Contrasts.sampled(units, 16384 * fineness, seed), 7 + 2 * fineness, 1 + fineness);
    }

    /** A state that need not be on a branch, by an integral of its own. It is as for {@link FieldAverage#state}. */
    public static Profile state(int units, Overlap q, Overlap r) {
        return STATES.get(List.of(units, q, r), () -> {
            ProfileTable.Entry entry = fine(units, 1, 0).state(q, r);
            return entry.tally().profile(entry.correlation());
        });
    }
}
