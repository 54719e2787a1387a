using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>
    /// A sphere around a body that pushes others away in proportion to their overlap with it, as a shield does. It is a
    /// small value that names one in its world, and needs no disposal.
    /// </summary>
    public readonly unsafe partial struct Field : IEquatable<Field>
    {
        internal Field(World world, ulong id) => (World, Id) = (id == 0 ? null : world, id);

        /// <summary>No field. The same as <c>default</c>.</summary>
        public static Field None => default;

        /// <summary>The world that it is in, or null for <see cref="None"/>.</summary>
        public World World { get; }

        /// <summary>Names it in its world and in that world's copies: see <see cref="World.GetField"/>.</summary>
        public ulong Id { get; }

        /// <summary>The body that carries it.</summary>
        public Body Body
        {
            get
            {
                using var world = Use();
                ulong body;
                Check(carom_field_get_body(world, Id, &body));
                return new Body(World, body);
            }
        }

        /// <summary>In m.</summary>
        public double Radius
        {
            get => Def.radius;
            set => Change(radius: value);
        }

        /// <summary>Force for each metre of overlap, in N/m.</summary>
        public double Stiffness
        {
            get => Def.stiffness;
            set => Change(stiffness: value);
        }

        /// <summary>Force against the rate of change of the overlap, in N s/m.</summary>
        public double Damping
        {
            get => Def.damping;
            set => Change(damping: value);
        }

        /// <summary>Removes it.</summary>
        public void Remove()
        {
            using var world = Use();
            Check(carom_field_remove(world, Id));
        }

        private CaromFieldDef Def
        {
            get
            {
                using var world = Use();
                CaromFieldDef raw;
                Check(carom_field_get_def(world, Id, &raw, (uint)sizeof(CaromFieldDef)));
                return raw;
            }
        }

        private void Change(double? radius = null, double? stiffness = null, double? damping = null)
        {
            using var world = Use();
            var def = Def;
            def.radius = radius ?? def.radius;
            def.stiffness = stiffness ?? def.stiffness;
            def.damping = damping ?? def.damping;
            Check(carom_field_set_def(world, Id, &def));
        }

        /// <summary>Whether both name the same field of the same world.</summary>
        public static bool operator ==(Field a, Field b) => a.Equals(b);

        /// <summary>Whether they name different ones.</summary>
        public static bool operator !=(Field a, Field b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Field other) => Id == other.Id && World == other.World;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Field same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Id == 0 ? "no field" : $"field 0x{Id:x}";

        private Lease Use() => (World ?? throw new InvalidIdException("the field is Field.None")).Use();
    }
}
