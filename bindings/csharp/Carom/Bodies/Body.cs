using System;
using static Carom.Native;
using static Carom.Status;

namespace Carom
{
    /// <summary>A rigid body. It is a small value that names one in its world, and needs no disposal.</summary>
    public readonly unsafe partial struct Body : IEquatable<Body>
    {
        internal Body(World world, ulong id) => (World, Id) = (id == 0 ? null : world, id);

        /// <summary>No body, which in a joint stands for the world. The same as <c>default</c>.</summary>
        public static Body None => default;

        /// <summary>The world that it is in, or null for <see cref="None"/>.</summary>
        public World World { get; }

        /// <summary>Names it in its world and in that world's copies: see <see cref="World.GetBody"/>.</summary>
        public ulong Id { get; }

        /// <summary>
        /// False once it has been removed or its world disposed, when any other use of it is an error, but see
        /// <see cref="UserData"/>.
        /// </summary>
        public bool Exists
        {
            get
            {
                if (World == null || World.IsDisposed)
                {
                    return false;
                }
                using var world = Use();
                uint exists;
                Check(carom_body_exists(world, Id, &exists));
                return exists != 0;
            }
        }

        /// <summary>Removes it, with its joints and its field.</summary>
        public void Remove()
        {
            using var world = Use();
            Check(carom_body_remove(world, Id));
        }

        /// <summary>Whether both name the same body of the same world.</summary>
        public static bool operator ==(Body a, Body b) => a.Equals(b);

        /// <summary>Whether they name different ones.</summary>
        public static bool operator !=(Body a, Body b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Body other) => Id == other.Id && World == other.World;

        /// <inheritdoc/>
        public override bool Equals(object other) => other is Body same && Equals(same);

        /// <inheritdoc/>
        public override int GetHashCode() => Id.GetHashCode();

        /// <inheritdoc/>
        public override string ToString() => Id == 0 ? "no body" : $"body 0x{Id:x}";

        private Lease Use() => (World ?? throw new InvalidIdException("the body is Body.None")).Use();
    }
}
