package org.mimax.api.internal;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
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
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/** Writes files so that a reader, or a failure, finds either all of the old content or all of the new. */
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

    public static void write(Path file, Content<OutputStream> content) throws IOException {
        writeAll(Map.of(file, draft -> {
            try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.APPEND)) {
                content.writeTo(out);
            }
        }));
    }

    /**
     * Replaces all of some files or none. Each content is written to an empty draft with the same ending and permissions, or
     * straight into what is not a regular file. A failure names its file.
     */
    public static void writeAll(Map<Path, Content<Path>> files) throws IOException {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        try {
            for (Map.Entry<Path, Content<Path>> file : files.entrySet()) {
                Path target = target(file.getKey());
                boolean isDevice = Files.exists(target) && !Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS);
                try {
                    file.getValue().writeTo(isDevice ? file.getKey() : draft(file.getKey(), target, drafts));
                } catch (IOException | UncheckedIOException e) {
                    throw blamed(file.getKey(), e);
                }
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                Files.move(draft.getKey(), draft.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            drafts.keySet().forEach(draft -> draft.toFile().delete());
        }
    }

    private static Path draft(Path file, Path target, Map<Path, Path> drafts) throws IOException {
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = Files.createFile(target.resolveSibling(
                ".mimax-" + UUID.randomUUID() + file.toString().replaceFirst("(?s).*?(\\.\\w{1,9})?$", "$1")));
        drafts.put(draft, target);
        try {
            draft.toFile().deleteOnExit();
        } catch (IllegalStateException | LinkageError exiting) {
            // A program may write its results from a shutdown hook of its own, when hooks are closed.
        }
        if (Files.exists(target) && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
        return draft;
    }

    /** The same failure under the user's name for the file, and not that of a draft. */
    private static IOException blamed(Path file, Exception failure) {
        Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
        if (cause instanceof NoSuchFileException) {
            return new NoSuchFileException(file.toString(), null, "its directory does not exist");
        }
        if (cause instanceof AccessDeniedException) {
            return new AccessDeniedException(file.toString(), null, "permission denied");
        }
        return new FileSystemException(
                file.toString(),
                null,
                cause instanceof FileSystemException named ? named.getReason() : failure.getMessage());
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
}
