package org.mimax.fit.predict;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Optional;
import java.util.SplittableRandom;
import org.mimax.data.Memory;
import org.mimax.fit.input.Line;
import org.mimax.fit.input.Pairing;

/** What a {@link TableReader} reads, by id, in a temporary file. Only an index stays in memory, of 16 to 32 bytes a row. */
final class Spill implements Pairing.Index<double[]>, Closeable {
    /** A slot of the index holds an entry's offset, plus 1, in these low bits, and part of its id's hash above them. */
    private static final int OFFSET_BITS = 40;

    private static final long OFFSETS = (1L << OFFSET_BITS) - 1;

    /** An entry is the length of its id, its line, its numbers and its id. Most fit in one read of so much more. */
    private static final int USUAL_ID = 64;

    /** What is kept of a row, and the offset of the next. */
    private record Entry(String id, long line, Optional<double[]> numbers, long next) {}

    private final FileChannel channel;
    private final int width;
    private long[] slots = {};
    private long end;
    private long paired;

    Spill(int width) throws IOException {
        this.width = width;
        channel = FileChannel.open(
                Files.createTempFile("mimax", ".spill"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Reads a whole file, and refuses a repeated id. */
    void fill(TableReader view, int column) throws IOException {
        DataOutputStream out =
                new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16));
        int count = 0;
        for (Optional<Line> next = view.file.next(); next.isPresent(); next = view.file.next()) {
            if (!next.get().isBlank()) {
                byte[] id = view.file.id(next.get(), column).getBytes(StandardCharsets.UTF_8);
                double[] numbers = view.read(next.get());
                out.writeInt(id.length);
                out.writeLong(next.get().number());
                for (double number : numbers) {
                    out.writeDouble(number);
                }
                out.write(id);
                count++;
            }
        }
        out.flush();
        end = channel.size();
        Memory.require(32.0 * count, "joining " + count + " rows");
        slots = new long[4 * Integer.highestOneBit(count + 1)];
        for (long offset = 0; offset < end; ) {
            Entry entry = read(offset);
            int slot = slot(entry.id());
            if (slots[slot] != 0) {
                throw view.file.repeatedId(
                        entry.line(), column, entry.id(), entryIn(slot).line());
            }
            slots[slot] = (hash(entry.id()) & ~OFFSETS) | (offset + 1);
            offset = entry.next();
        }
    }

    @Override
    public Optional<Pairing.Row<double[]>> next() throws IOException {
        if (paired == end) {
            return Optional.empty();
        }
        Entry entry = read(paired);
        paired = entry.next();
        return Optional.of(new Pairing.Row<>(entry.id(), entry.numbers()));
    }

    private Entry read(long offset) throws IOException {
        int fixed = Integer.BYTES + Long.BYTES + width * Double.BYTES;
        ByteBuffer buffer = read(offset, fixed + USUAL_ID);
        byte[] id = new byte[buffer.getInt()];
        long line = buffer.getLong();
        double[] numbers = new double[width];
        Arrays.setAll(numbers, c -> buffer.getDouble());
        (id.length <= USUAL_ID ? buffer : read(offset + fixed, id.length)).get(id);
        return new Entry(
                new String(id, StandardCharsets.UTF_8), line, Optional.of(numbers), offset + fixed + id.length);
    }

    private ByteBuffer read(long offset, int length) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(length);
        for (int got = 0; got >= 0 && buffer.hasRemaining(); ) {
            got = channel.read(buffer, offset + buffer.position());
        }
        return buffer.flip();
    }

    @Override
    public Optional<double[]> find(String id) throws IOException {
        int slot = slot(id);
        return slots[slot] == 0 ? Optional.empty() : entryIn(slot).numbers();
    }

    private Entry entryIn(int slot) throws IOException {
        return read((slots[slot] & OFFSETS) - 1);
    }

    /** The slot that holds an id, or the free one that would. */
    private int slot(String id) throws IOException {
        long hash = hash(id);
        int slot = (int) hash & (slots.length - 1);
        while (slots[slot] != 0
                && !(((slots[slot] ^ hash) & ~OFFSETS) == 0
                        && entryIn(slot).id().equals(id))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private static long hash(String id) {
        return new SplittableRandom(id.hashCode()).nextLong();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
