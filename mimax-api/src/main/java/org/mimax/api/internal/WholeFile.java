package org.mimax.api.internal;

import java.io.BufferedOutputStream;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.UUID;

/** Writes a file so that a reader, or a failure, finds either all of the old content or all of the new. */
public final class WholeFile {
    /** As many links as Linux follows before it suspects a loop. */
    private static final int MOST_LINKS = 40;

    /** What goes into a file. */
    public interface Content<T> {
        void writeTo(T out) throws IOException;
    }

    private WholeFile() {}

    public static void writeText(Path file, Content<Writer> content) throws IOException {
        write(file, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }

    /** Writes through links, keeps the old permissions, and writes straight into what is not a regular file. */
    public static void write(Path file, Content<OutputStream> content) throws IOException {
        Path target = target(file);
        Path directory = target.resolveSibling(".");
        if (Files.exists(target) && !Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)) {
            try (OutputStream out = Files.newOutputStream(target, StandardOpenOption.APPEND)) {
                content.writeTo(out);
            }
        } else if (!Files.isDirectory(directory)) {
            throw new NoSuchFileException(file.toString(), null, "its directory does not exist");
        } else if (!Files.isWritable(Files.exists(target) ? target : directory)) {
            throw new AccessDeniedException(file.toString(), null, "permission denied");
        } else {
            replace(target, content);
        }
    }

    /** The file that a name leads to, whether it exists or not. */
    public static Path target(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target) && !isOpenDescriptor(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "too many levels of symbolic links");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** /dev/stdout may lead to a regular file, but replacing that would cut it off from the stream. */
    private static boolean isOpenDescriptor(Path link) throws IOException {
        return link.resolveSibling(".").toRealPath().startsWith("/proc");
    }

    private static void replace(Path target, Content<OutputStream> content) throws IOException {
        Path draft = target.resolveSibling(".mimax-" + UUID.randomUUID() + ".part");
        Thread onExit = new Thread(() -> draft.toFile().delete());
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onExit));
        try {
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
                }
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
            unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onExit));
        }
    }

    private static void unlessExiting(Runnable changeOfHooks) {
        try {
            changeOfHooks.run();
        } catch (IllegalStateException exiting) {
            // A program may write its results from a shutdown hook of its own, when hooks are closed.
        }
    }
}
