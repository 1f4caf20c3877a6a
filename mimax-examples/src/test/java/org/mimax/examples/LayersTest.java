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
            theory.curve       | api.. numerics.. theory.network theory.task theory.regime theory.potential theory.landscape
            simulation..       | api.. numerics.. data theory theory.network
            fit.table          | api.. data
            fit.input          | api.. data fit.table
            fit.features       | api.. data fit.table
            fit.search         | api.. data fit.table fit.features
            fit.validation     | api.. data fit.table fit.features fit.search
            fit.store          | api.. data fit.table fit.features fit.validation
            fit.report         | api.. data fit.table fit.features fit.validation fit.store
            fit.predict        | api.. data fit.table fit.features fit.validation fit.store fit.input
            cli.output         | api..
            cli.options        | api.. theory plot simulation fit fit.input cli.output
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
                .haveFullyQualifiedName("org.mimax.fit.search.Tuning")
                .should()
                .bePackagePrivate()
                .check(PRODUCT);
    }
}
