package org.mimax.examples;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which package may use which. The simulation holds its own packages. */
class LayersTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.mimax");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            api..              | api..
            numerics.functions | api.internal
            numerics..         | api api.internal
            data               | api.internal
            plot               | api..
            theory.network     | api.. numerics..
            theory.task        | api.. numerics.. theory.network
            theory.regime      | api.. numerics.. theory.network theory.task
            theory.potential   | api.. numerics.. theory.network theory.task theory.regime
            theory.landscape   | api.. numerics.. theory.network theory.task theory.regime theory.potential
            theory.student     | api.. numerics..
            theory.curve       | api.. numerics.. theory.student theory.network theory.task theory.regime theory.potential theory.landscape
            simulation..       | api.. numerics.. data theory theory.network
            fit.linear         | api.. data
            fit.table          | api.. data fit.linear
            fit.io             | api.. data fit.linear fit.table
            fit.transform      | api.. data fit.linear fit.table
            fit.model          | api.. data fit.linear fit.table fit.io fit.transform
            fit.train          | api.. data fit.linear fit.table fit.transform fit.model
            fit.validation     | api.. data fit.linear fit.table fit.transform fit.model fit.train
            fit.report         | api.. data fit.linear fit.table fit.transform fit.model fit.validation
            cli.output         | api..
            cli.options        | api.. theory plot simulation fit fit.io fit.table cli.output
            cli.commands       | api.. theory plot simulation fit cli.options cli.output
            """)
    void aPackageUsesOnlyThoseBelowIt(String own, String below) {
        String[] allowed = Stream.concat(Stream.of(own), Arrays.stream(below.split(" ")))
                .map(name -> "org.mimax." + name)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage(allowed[0])
                .should()
                .dependOnClassesThat(resideInAPackage("org.mimax..").and(resideOutsideOfPackages(allowed)))
                .check(PRODUCT);
    }

    /** Its constants would not show as a dependence, since the compiler copies them. */
    @Test
    void nothingOutsideTheSearchCanSeeItsTuning() {
        classes()
                .that()
                .haveFullyQualifiedName("org.mimax.fit.train.Tuning")
                .should()
                .bePackagePrivate()
                .check(PRODUCT);
    }
}
