package org.mimax.simulation;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulationLayersTest {
    private static final String TOP = "org.mimax.simulation";

    /** Each uses only those before it. The public {@link Fit.Status} is open to all, since every learner reports one, and so is a user's {@link Learner.Procedure}. */
    private static final List<String> LAYERS = List.of(
            TOP + ".teachers",
            TOP + ".views",
            TOP + ".learners",
            TOP + ".amp",
            TOP + ".arrays",
            TOP + ".experiments",
            TOP);

    private static final JavaClasses MAIN = new ClassFileImporter()
            .importUrl(Fit.class.getProtectionDomain().getCodeSource().getLocation());

    @Test
    void eachPackageUsesOnlyThoseBeforeIt() {
        classes()
                .should()
                .resideInAnyPackage(LAYERS.toArray(String[]::new))
                .orShould()
                .haveSimpleName("module-info")
                .check(MAIN);
        for (int i = 0; i < LAYERS.size() - 1; i++) {
            noClasses()
                    .that()
                    .resideInAPackage(LAYERS.get(i))
                    .should()
                    .dependOnClassesThat(resideInAnyPackage(
                                    LAYERS.subList(i + 1, LAYERS.size()).toArray(String[]::new))
                            .and(not(equivalentTo(Fit.Status.class).or(equivalentTo(Learner.Procedure.class)))))
                    .check(MAIN);
        }
    }

    @Test
    void aUsersOwnArraysHaveOneDoor() {
        noClasses()
                .that()
                .resideOutsideOfPackage(TOP + ".arrays")
                .and()
                .doNotBelongToAnyOf(PairedData.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(TOP + ".arrays")
                .check(MAIN);
    }
}
