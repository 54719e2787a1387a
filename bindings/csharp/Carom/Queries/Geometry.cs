using System;
using System.Runtime.InteropServices;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>Geometry without a world.</summary>
    public static unsafe class Geometry
    {
        /// <summary>The distance between two shapes, or minus the depth of their overlap.</summary>
        public static Separation Distance(in Figure a, in Figure b)
        {
            Library.Require();
            var owner = a.Shape.World ?? b.Shape.World;
            CaromFigureDef first = a.RawFor(owner), second = b.RawFor(owner);
            CaromSeparation raw;
            if (owner == null)
            {
                Check(carom_geometry_find_distance(IntPtr.Zero, &first, &second, &raw, (uint)sizeof(CaromSeparation)));
                return new Separation(raw);
            }
            using var world = owner.Use();
            Check(carom_geometry_find_distance(world, &first, &second, &raw, (uint)sizeof(CaromSeparation)));
            return new Separation(raw);
        }

        /// <summary>When two moving shapes first touch while closing, if within <c>duration</c> seconds.</summary>
        public static Meeting? TimeOfImpact(in Figure a, in Figure b, double duration)
        {
            Library.Require();
            var (owner, size) = (a.Shape.World ?? b.Shape.World, (uint)sizeof(CaromMeeting));
            CaromFigureDef first = a.RawFor(owner), second = b.RawFor(owner);
            CaromMeeting raw;
            if (owner == null)
            {
                Check(carom_geometry_find_impact(IntPtr.Zero, &first, &second, duration, &raw, size));
            }
            else
            {
                using var world = owner.Use();
                Check(carom_geometry_find_impact(world, &first, &second, duration, &raw, size));
            }
            return raw.found != 0 ? new Meeting(raw) : (Meeting?)null;
        }

        /// <summary>
        /// Where a point, or a ball, lies against the plane dot(<c>normal</c>, x) = <c>offset</c>. Within
        /// <c>tolerance</c> it is touching.
        /// </summary>
        public static PlaneSide SideOfPlane(
            Vec3 centre, Vec3 normal, double offset = 0, double radius = 0, double tolerance = 0)
        {
            Library.Require();
            uint side;
            Check(carom_geometry_find_side(centre.Raw, radius, normal.Raw, offset, tolerance, &side, null));
            return (PlaneSide)side;
        }

        /// <summary>
        /// What two segments share: no point, one, or the two ends of a stretch in the first's direction. Gives how
        /// many of <c>first</c> and <c>last</c> count.
        /// </summary>
        public static int IntersectSegments(Vec2 aFrom, Vec2 aTo, Vec2 bFrom, Vec2 bTo, out Vec2 first, out Vec2 last)
        {
            Library.Require();
            var points = stackalloc CaromVec2[2];
            ulong count;
            Check(carom_geometry_intersect_segments(aFrom.Raw, aTo.Raw, bFrom.Raw, bTo.Raw, points, 2, &count));
            first = count > 0 ? new Vec2(points[0]) : default;
            last = count > 1 ? new Vec2(points[1]) : first;
            return (int)count;
        }

        /// <summary>
        /// How two polygons lie, and the points that their outlines share, by rising x and then y. Each may be concave
        /// and wound either way, but must not cross itself.
        /// </summary>
        public static PolygonOverlap IntersectPolygons(ReadOnlySpan<Vec2> a, ReadOnlySpan<Vec2> b, out Vec2[] points)
        {
            Library.Require();
            uint overlap;
            ulong count, aCount = (ulong)a.Length, bCount = (ulong)b.Length;
            fixed (void* first = &MemoryMarshal.GetReference(a), second = &MemoryMarshal.GetReference(b))
            {
                CaromVec2* one = (CaromVec2*)first, other = (CaromVec2*)second;
                Check(carom_geometry_intersect_polygons(one, aCount, other, bCount, &overlap, null, 0, &count));
                points = count == 0 ? Array.Empty<Vec2>() : new Vec2[count];
                if (count > 0)
                {
                    fixed (Vec2* found = points)
                    {
                        Check(carom_geometry_intersect_polygons(
                            one, aCount, other, bCount, &overlap, (CaromVec2*)found, count, &count));
                    }
                }
            }
            return (PolygonOverlap)overlap;
        }

        /// <summary>
        /// Fills <c>roots</c>, for which four places are enough, with the distinct real roots from <c>low</c> to
        /// <c>high</c> of c[0] + c[1] t + ..., up to a quartic. They are rising. Gives how many there are.
        /// </summary>
        public static int Roots(
            ReadOnlySpan<double> coefficients, Span<double> roots, double low = double.NegativeInfinity,
            double high = double.PositiveInfinity)
        {
            Library.Require();
            ulong count, room = (ulong)roots.Length;
            fixed (double* terms = &MemoryMarshal.GetReference(coefficients))
            fixed (double* found = &MemoryMarshal.GetReference(roots))
            {
                Check(carom_geometry_find_roots(terms, (ulong)coefficients.Length, low, high, found, room, &count));
            }
            return (int)count;
        }

        /// <summary>
        /// One impact between two bodies that do not turn. One mass may be infinite, and <c>normal</c> is from the
        /// first to the second. The materials mix as in a default world.
        /// </summary>
        public static Rebound AnswerImpact(
            double massA, Vec3 velocityA, in MaterialDef materialA, double massB, Vec3 velocityB,
            in MaterialDef materialB, Vec3 normal)
        {
            Library.Require();
            CaromMaterialDef first = materialA.Raw, second = materialB.Raw;
            CaromRebound raw;
            Check(carom_geometry_answer_impact(
                massA, velocityA.Raw, &first, massB, velocityB.Raw, &second, normal.Raw, &raw,
                (uint)sizeof(CaromRebound)));
            return new Rebound(raw);
        }
    }
}
