using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    public sealed unsafe partial class World
    {
        private Body[] bodyBuffer;

        /// <summary>How many bodies it has, of every kind.</summary>
        public int BodyCount
        {
            get
            {
                using var world = Use();
                ulong count;
                Check(carom_world_get_bodies(world, null, 0, &count));
                return (int)count;
            }
        }

        /// <summary>Registers a shape, for any number of bodies to share.</summary>
        public Shape AddShape(ShapeDef def) => (def ?? throw new InvalidArgumentException("def is null")).AddTo(this);

        /// <summary>Registers a shape that is ready built. The time does not depend on its size.</summary>
        public Shape AddAsset(ShapeAsset asset)
        {
            using var world = Use();
            using var built = (asset ?? throw new InvalidArgumentException("asset is null")).Use();
            ulong shape;
            Check(carom_shape_add_asset(world, built, &shape));
            return new Shape(this, shape);
        }

        /// <summary>Adds a body. The arguments are those of <see cref="BodyDef"/>, which has more.</summary>
        public Body AddBody(
            Shape shape, Material material, BodyKind kind = BodyKind.Dynamic, Vec3 position = default,
            Quat? rotation = null, Vec3 velocity = default, Vec3 angularVelocity = default, Vec3 acceleration = default,
            double? mass = null, bool sensor = false, ulong userData = 0) => AddBody(new BodyDef(shape, material)
            {
                Kind = kind,
                Position = position,
                Rotation = rotation ?? Quat.Identity,
                Velocity = velocity,
                AngularVelocity = angularVelocity,
                Acceleration = acceleration,
                Mass = mass,
                Sensor = sensor,
                UserData = userData,
            });

        /// <summary>Adds a body, with any of the settings.</summary>
        public Body AddBody(in BodyDef def)
        {
            using var world = Use();
            var raw = def.RawFor(this);
            ulong body;
            Check(carom_body_add(world, &raw, &body));
            return new Body(this, body);
        }

        /// <summary>Adds many bodies, all or none, and puts them in <c>bodies</c> unless that is empty.</summary>
        public void AddBodies(ReadOnlySpan<BodyDef> defs, Span<Body> bodies = default)
        {
            using var world = Use();
            var wanted = Wanted(bodies, defs.Length);
            using var raws = new Scratch<CaromBodyDef>(defs.Length);
            using var ids = new Scratch<ulong>(defs.Length);
            for (var i = 0; i < defs.Length; i++)
            {
                raws.Pointer[i] = defs.At(i).RawFor(this);
            }
            Check(carom_bodies_add(world, raws.Pointer, (ulong)defs.Length, ids.Pointer));
            Name(ids.Pointer, wanted);
        }

        /// <summary>
        /// Adds a body to a planar world. The arguments are those of <see cref="Body2DDef"/>, which has more.
        /// </summary>
        public Body AddBody2D(
            Shape shape, Material material, BodyKind kind = BodyKind.Dynamic, Vec2 position = default, double angle = 0,
            Vec2 velocity = default, double spin = 0, Vec2 acceleration = default, double? mass = null,
            bool sensor = false, ulong userData = 0) => AddBody2D(new Body2DDef(shape, material)
            {
                Kind = kind,
                Position = position,
                Angle = angle,
                Velocity = velocity,
                Spin = spin,
                Acceleration = acceleration,
                Mass = mass,
                Sensor = sensor,
                UserData = userData,
            });

        /// <summary>Adds a body to a planar world, with any of the settings.</summary>
        public Body AddBody2D(in Body2DDef def)
        {
            using var world = Use();
            var raw = def.RawFor(this);
            ulong body;
            Check(carom_body2d_add(world, &raw, &body));
            return new Body(this, body);
        }

        /// <summary>
        /// Adds many bodies to a planar world, all or none, and puts them in <c>bodies</c> unless that is empty.
        /// </summary>
        public void AddBodies2D(ReadOnlySpan<Body2DDef> defs, Span<Body> bodies = default)
        {
            using var world = Use();
            var wanted = Wanted(bodies, defs.Length);
            using var raws = new Scratch<CaromBody2dDef>(defs.Length);
            using var ids = new Scratch<ulong>(defs.Length);
            for (var i = 0; i < defs.Length; i++)
            {
                raws.Pointer[i] = defs.At(i).RawFor(this);
            }
            Check(carom_bodies2d_add(world, raws.Pointer, (ulong)defs.Length, ids.Pointer));
            Name(ids.Pointer, wanted);
        }

        /// <summary>Every body, in rising order of id. The next call of this method writes over the span.</summary>
        public Span<Body> Bodies()
        {
            using var world = Use();
            var room = BodyCount;
            using var ids = new Scratch<ulong>(room);
            ulong count;
            Check(carom_world_get_bodies(world, ids.Pointer, (ulong)room, &count));
            var bodies = Buffers.Reserve(ref bodyBuffer, Math.Min(room, (int)count));
            Name(ids.Pointer, bodies);
            return bodies;
        }

        /// <summary>Says whether two bodies collide, as an exception to their categories and masks.</summary>
        public void SetPairRule(Body a, Body b, PairRule rule)
        {
            using var world = Use();
            Check(carom_body_set_pair_rule(world, IdOf(a), IdOf(b), (uint)rule));
        }

        private static Span<Body> Wanted(Span<Body> bodies, int count) =>
            bodies.IsEmpty ? bodies
            : bodies.Length >= count ? bodies.Slice(0, count)
            : throw new BufferTooSmallException($"bodies has room for {bodies.Length}, but there are {count}");

        private void Name(ulong* ids, Span<Body> bodies)
        {
            for (var i = 0; i < bodies.Length; i++)
            {
                bodies[i] = new Body(this, ids[i]);
            }
        }
    }
}
