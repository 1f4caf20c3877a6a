package org.mimax.simulation.experiments;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.mimax.api.internal.WholeFile;

/** A trials file that this run alone has open. The system drops the lock when the process ends, however it ends. */
public final class TrialsFile implements Closeable {
    /** Closing a second channel to a file would drop the first one's lock, so this process keeps its own list. */
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    private final Path real;
    private final FileChannel channel;
    private final Map<TrialKey, TrialRow> rows = new LinkedHashMap<>();

    private TrialsFile(Path real, FileChannel channel) {
        this.real = real;
        this.channel = channel;
    }

    /** Opens or starts the file of a run. A file of another run, or one in use, is refused and left as it is. */
    public static TrialsFile open(Path file, RunHeader run) throws IOException {
        if (!Files.exists(file)) {
            Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)
                    .close();
        }
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("a trials file must be a regular file, and " + file + " is not");
        }
        Path real = file.toRealPath();
        if (!OPEN.add(real)) {
            throw inUse(file);
        }
        boolean opened = false;
        try {
            Optional<TrialsFile> ready = Optional.empty();
            while (ready.isEmpty()) {
                ready = attempt(file, real, run);
            }
            opened = true;
            return ready.get();
        } finally {
            if (!opened) {
                OPEN.remove(real);
            }
        }
    }

    /** Nothing if the file was replaced meanwhile, by this run or another, since the lock is then on the old one. */
    private static Optional<TrialsFile> attempt(Path file, Path real, RunHeader run) throws IOException {
        Object before = identity(real);
        FileChannel channel = FileChannel.open(real, StandardOpenOption.READ, StandardOpenOption.WRITE);
        boolean ready = false;
        try {
            if (channel.tryLock() == null) {
                throw inUse(file);
            }
            TrialsFile trials = new TrialsFile(real, channel);
            ready = before.equals(identity(real)) && trials.resume(file, run);
            return ready ? Optional.of(trials) : Optional.empty();
        } finally {
            if (!ready) {
                channel.close();
            }
        }
    }

    private static Object identity(Path file) throws IOException {
        return Objects.requireNonNullElse(
                Files.readAttributes(file, BasicFileAttributes.class).fileKey(), file);
    }

    private static IllegalStateException inUse(Path file) {
        return new IllegalStateException(
                file + " is in use by another run; wait for that to end, or choose another file");
    }

    private boolean resume(Path file, RunHeader run) throws IOException {
        byte[] bytes = Channels.newInputStream(channel).readAllBytes();
        Optional<TrialsContent> content = TrialsContent.parse(file, new String(bytes, StandardCharsets.UTF_8));
        if (content.isEmpty()) {
            channel.truncate(0);
            write(run.text());
            return true;
        }
        run.difference(content.get().header()).ifPresent(difference -> {
            throw new IllegalArgumentException(file + " is of another run: " + difference);
        });
        rows.putAll(content.get().rows());
        if (!content.get().header().plan().equals(run.plan())) {
            WholeFile.writeText(
                    real,
                    out -> out.write(run.text()
                            + rows.values().stream().map(TrialRow::line).collect(Collectors.joining())));
            return false;
        }
        int whole = bytes.length;
        while (bytes[whole - 1] != '\n') {
            whole--;
        }
        channel.truncate(whole);
        return true;
    }

    /** The trials that it held when it was opened. */
    public Map<TrialKey, TrialRow> rows() {
        return rows;
    }

    public void append(TrialRow row) throws IOException {
        write(row.line());
    }

    private void write(String text) throws IOException {
        for (ByteBuffer buffer = StandardCharsets.UTF_8.encode(text); buffer.hasRemaining(); ) {
            channel.write(buffer);
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            OPEN.remove(real);
        }
    }
}
