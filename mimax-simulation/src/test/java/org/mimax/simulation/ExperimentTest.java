package org.mimax.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.mimax.api.View;

class ExperimentTest {
    private static final Experiment SMALL = Experiment.of(Learners.amp(), Teachers.perceptrons(40, 20))
            .trials(6)
            .seed(5);

    @Test
    void neitherThreadsNorOtherAlphasChangeAResult() {
        Measurement alone = SMALL.threads(1).run(6).get(0);
        Measurement among = SMALL.threads(4).run(3, 6, 9).get(1);
        assertThat(among.error(View.SECOND).mean())
                .isEqualTo(alone.error(View.SECOND).mean());
        assertThat(among.error(View.FIRST).standardError())
                .isEqualTo(alone.error(View.FIRST).standardError());
        assertThat(SMALL.seed(6).run(6).get(0).error(View.SECOND).mean())
                .isNotEqualTo(alone.error(View.SECOND).mean());
    }

    @Test
    void anInterruptedRunKeepsTheRowsThatAreDone() {
        List<Measurement> kept = new ArrayList<>();
        Experiment slow =
                Experiment.of(Learners.gibbs(), Teachers.perceptrons(20, 20)).trials(2);
        Experiment.Listener listener = new Experiment.Listener() {
            @Override
            public void measured(Measurement measurement) {
                kept.add(measurement);
                Thread.currentThread().interrupt();
            }
        };
        assertThatThrownBy(() -> slow.run(listener, 0.1, 500)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(kept).singleElement().extracting(Measurement::pairs).isEqualTo(2);
    }

    @Test
    void aSizeThatCannotFitIsRefusedWithTheAmount() {
        Teachers huge = Teachers.perceptrons(1_000_000, 1_000_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> huge.draw(1_000_000, 0))
                .withMessageContaining("16000.1 GB");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(Learners.amp(), huge).run(1))
                .withMessageContaining("16000.0 GB");
    }

    @Test
    void aLearnerMustFitItsTeachers() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Experiment.of(Learners.amp(), Teachers.committees(3, 9, 9)))
                .withMessageContaining("need imax");
    }

    @Test
    void theTeachersDisagreeAsOftenAsTheNoiseSays() {
        Teachers teachers = Teachers.committees(3, 7, 5).noise(0.2);
        PairedData data = teachers.draw(20_000, 1);
        long[][] counts = new Fit.Students(teachers.network(View.FIRST), teachers.network(View.SECOND)).counts(data);
        assertThat((counts[0][1] + counts[1][0]) / 20_000.0).isCloseTo(0.2, within(0.012));
    }
}
