using System;
using System.Runtime.InteropServices;
using static Carom.Arguments;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        private const double Endless = double.PositiveInfinity;

        // Each thread has its own, so that several can query a world at once.
        [ThreadStatic] private static Hit[] hitBuffer;
        [ThreadStatic] private static Contact[] contactBuffer;
        [ThreadStatic] private static DebugLine[] lineBuffer;

        /// <summary>
        /// Whether a ray, or the query's ball or shape, meets a body along <c>direction</c>, which may have any length.
        /// What it starts inside, it meets at a distance of zero.
        /// </summary>
        public bool Cast(
            Vec3 origin, Vec3 direction, out Hit hit, double maxDistance = Endless, in Query query = default)
        {
            using var world = Use();
            var def = query.RawFor(this, origin);
            CaromHit raw;
            Check(carom_world_cast(world, &def, direction.Raw, maxDistance, &raw, (uint)sizeof(CaromHit)));
            hit = new Hit(this, raw);
            return raw.body != 0;
        }

        /// <summary>
        /// Where a cast first meets each body on its way, nearest first. This thread's next call of this method or of
        /// <see cref="Overlap"/> writes over the span.
        /// </summary>
        public Span<Hit> CastAll(Vec3 origin, Vec3 direction, double maxDistance = Endless, in Query query = default) =>
            Hits(query.RawFor(this, origin), direction, maxDistance);

        /// <summary>
        /// Fills <c>hits</c> with the first hit of each of many casts. <c>maxDistances</c> has one for each, or is
        /// empty for no limit.
        /// </summary>
        public void CastBatch(
            ReadOnlySpan<Vec3> origins, ReadOnlySpan<Vec3> directions, Span<Hit> hits,
            ReadOnlySpan<double> maxDistances = default, in Query query = default)
        {
            var count = origins.Length;
            var hasEachLength = maxDistances.IsEmpty || maxDistances.Length == count;
            if (directions.Length != count || hits.Length < count || !hasEachLength)
            {
                throw new InvalidArgumentException($"directions, hits and maxDistances must match the {count} origins");
            }
            using var world = Use();
            using var raws = new Scratch<CaromHit>(count);
            var def = query.RawFor(this, default);
            fixed (Vec3* starts = &MemoryMarshal.GetReference(origins), ways = &MemoryMarshal.GetReference(directions))
            fixed (double* lengths = &MemoryMarshal.GetReference(maxDistances))
            {
                Check(carom_world_cast_batch(
                    world, &def, (CaromVec3*)starts, (CaromVec3*)ways, maxDistances.IsEmpty ? null : lengths,
                    (ulong)count, raws.Pointer, (uint)sizeof(CaromHit)));
            }
            for (var i = 0; i < count; i++)
            {
                hits[i] = new Hit(this, raws.Pointer[i]);
            }
        }

        /// <summary>
        /// The bodies that touch or overlap a point, or the query's ball or shape, or are within <c>margin</c> of it,
        /// deepest first. This thread's next call of this method or of <see cref="CastAll"/> writes over the span.
        /// </summary>
        public Span<Hit> Overlap(Vec3 position, double margin = 0, in Query query = default) =>
            Hits(query.RawFor(this, position), null, margin);

        /// <summary>Whether any body is within <c>maxDistance</c>, and the nearest point of any.</summary>
        public bool Nearest(Vec3 position, out Hit hit, double maxDistance = Endless, in Query query = default)
        {
            using var world = Use();
            var def = query.RawFor(this, position);
            CaromHit raw;
            Check(carom_world_find_nearest(world, &def, maxDistance, &raw, (uint)sizeof(CaromHit)));
            hit = new Hit(this, raw);
            return raw.body != 0;
        }

        /// <summary>
        /// The places where a body touches those that the query sees. This thread's next call of this method writes
        /// over the span.
        /// </summary>
        public Span<Contact> Contacts(Body body, in Query query = default)
        {
            using var world = Use();
            var (def, size) = (query.RawFor(this, default), (uint)sizeof(CaromContact));
            ulong room, count;
            Check(carom_body_get_contacts(world, IdOf(body), &def, null, size, 0, &room));
            using var raws = new Scratch<CaromContact>((int)room);
            Check(carom_body_get_contacts(world, IdOf(body), &def, raws.Pointer, size, room, &count));
            var contacts = Buffers.Reserve(ref contactBuffer, (int)Math.Min(room, count));
            for (var i = 0; i < contacts.Length; i++)
            {
                contacts[i] = new Contact(this, raws.Pointer[i]);
            }
            return contacts;
        }

        /// <summary>
        /// The enabled bodies as lines, or only one <c>body</c>. A circle has <c>segments</c> lines, a plane is a
        /// square that reaches <c>planeSize</c> from its middle, and a contact is its normal, <c>normalLength</c>
        /// long. This thread's next call of this method writes over the span.
        /// </summary>
        public Span<DebugLine> DebugLines(
            LineKinds kinds = LineKinds.All, Body body = default, int segments = 24, double planeSize = 10,
            double normalLength = 0.1)
        {
            using var world = Use();
            var def = new CaromLinesDef
            {
                size = (uint)sizeof(CaromLinesDef),
                kinds = (uint)kinds,
                segments = Count(segments, nameof(segments)),
                body = IdOf(body),
                plane_size = planeSize,
                normal_length = normalLength,
            };
            ulong room, count;
            Check(carom_world_get_lines(world, &def, null, 0, 0, &room));
            using var raws = new Scratch<CaromLine>(checked((int)room));
            Check(carom_world_get_lines(world, &def, raws.Pointer, (uint)sizeof(CaromLine), room, &count));
            var lines = Buffers.Reserve(ref lineBuffer, (int)Math.Min(room, count));
            for (var i = 0; i < lines.Length; i++)
            {
                lines[i] = new DebugLine(this, raws.Pointer[i]);
            }
            return lines;
        }

        /// <summary>
        /// Sends a kinematic capsule as far along <c>velocity</c> as it can walk in the next <c>dt</c> seconds. Step by
        /// <c>dt</c> afterwards. The velocity is relative to the ground, and includes any fall or jump.
        /// </summary>
        public CharacterMove MoveCharacter(Body body, Vec3 velocity, double dt, in CharacterDef def = default)
        {
            using var world = Use();
            var (walker, size) = (def.Raw, (uint)sizeof(CaromCharacterMove));
            CaromCharacterMove raw;
            Check(carom_character_move(world, IdOf(body), &walker, velocity.Raw, dt, &raw, size));
            return new CharacterMove(this, raw);
        }

        /// <summary>Those of a cast, or with no direction those of an overlap.</summary>
        private Span<Hit> Hits(CaromQueryDef def, Vec3? direction, double length)
        {
            using var world = Use();
            // Counting costs a whole query, so the first try has room for the usual number.
            ulong room = 64, count = 0;
            for (var size = (uint)sizeof(CaromHit); ; room = count)
            {
                using var raws = new Scratch<CaromHit>((int)room);
                var status = direction is Vec3 way
                    ? carom_world_cast_all(world, &def, way.Raw, length, raws.Pointer, size, room, &count)
                    : carom_world_overlap(world, &def, length, raws.Pointer, size, room, &count);
                if (status != CAROM_ERROR_BUFFER_TOO_SMALL)
                {
                    Check(status);
                    var hits = Buffers.Reserve(ref hitBuffer, (int)count);
                    for (var i = 0; i < hits.Length; i++)
                    {
                        hits[i] = new Hit(this, raws.Pointer[i]);
                    }
                    return hits;
                }
            }
        }
    }
}
