using System;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// A collider. It is part of the nearest <see cref="CaromBody"/> on or above its object, and static if there is
    /// none. The object's scale and layer apply, and the defaults fit Unity's primitives.
    /// </summary>
    [AddComponentMenu("Carom/Shape")]
    public sealed class CaromShape : CaromCollidable
    {
        /// <summary>What a component can describe. Scenes store these numbers.</summary>
        public enum Form
        {
            Sphere = 0,
            Box = 1,
            Capsule = 2,
            Cylinder = 3,
            Ellipsoid = 4,
            Plane = 5,
            Hull = 6,
            Mesh = 7,
            Terrain = 8,
            Polygon = 9,
            Edge = 10,
        }

        /// <summary>One of an object's axes. Scenes store these numbers.</summary>
        public enum Axis
        {
            Y = 0,
            X = 1,
            Z = 2,
        }

        [Tooltip("A plane is endless, and solid below its object. Polygons and edges are for planar worlds.")]
        public Form form;

        [Tooltip("A trigger weighs nothing and stops nothing, and reports what enters and leaves it.")]
        public bool isTrigger;

        [Tooltip("In its object's frame.")]
        public Vector3 centre;

        [Tooltip("Of a sphere, capsule or cylinder, in m.")]
        [Min(0)]
        public double radius = 0.5;

        [Tooltip("Of a cylinder, or of a capsule without its caps, in m. A negative one makes either 2 m high.")]
        public double halfHeight = -1;

        [Tooltip("Along which a capsule or cylinder lies.")]
        public Axis direction;

        [Tooltip("Those of a box, or the radii of an ellipsoid, in m.")]
        public Vector3 halfExtents = new Vector3(0.5f, 0.5f, 0.5f);

        [Tooltip("Of a hull or mesh. It needs Read/Write turned on in its import settings.")]
        public Mesh mesh;

        [Tooltip("Of a polygon, which may be concave, or of an edge.")]
        public Vector2[] points = { new Vector2(-0.5f, -0.5f), new Vector2(0.5f, -0.5f), new Vector2(0, 0.5f) };

        [Tooltip("Whether an edge goes on from its last point to its first.")]
        public bool closed;

        [Tooltip("Whether a mesh or an edge stops only what comes from its front. Terrain always does.")]
        public bool oneSided;

        [Tooltip("Creases of a mesh, terrain or edge of up to this many degrees turn a ball without loss.")]
        [Range(0, 90)]
        public double smoothAngle;

        [Tooltip("Replaces the body's material on this shape.")]
        public CaromMaterial material;

        [NonSerialized] private CaromBody owner;

        /// <summary>The body that it is part of. Null if it is static and has none.</summary>
        public CaromBody AttachedBody
        {
            get
            {
                Settle();
                return owner != null ? owner : null;
            }
        }

        /// <summary>The native body that it is in, or <c>Body.None</c> while it is in none.</summary>
        public ref readonly Body Body =>
            ref (AttachedBody is { } body && !Actor.IsPlaced && IsLive ? body.Actor : Actor).Body;

        internal override Stage Stage => Stage.Parts;

        internal bool IsSurface => form is Form.Plane or Form.Mesh or Form.Terrain or Form.Edge;

        internal TerrainData TerrainData => TryGetComponent<Terrain>(out var terrain) ? terrain.terrainData : null;

        /// <summary>Turns y to the direction of a capsule or cylinder.</summary>
        internal Quaternion Tilt => (form is Form.Capsule or Form.Cylinder ? direction : Axis.Y) switch
        {
            Axis.X => Quaternion.AngleAxis(90, Vector3.forward),
            Axis.Z => Quaternion.AngleAxis(90, Vector3.right),
            _ => Quaternion.identity,
        };

        // Unity's terrain neither turns nor scales.
        internal override (Vector3 Position, Quaternion Rotation) WorldPose => form == Form.Terrain
            ? (transform.position + centre, Quaternion.identity)
            : (transform.TransformPoint(centre), transform.rotation * Tilt);

        /// <summary>
        /// Reads the fields, the scale and the layer again. A static shape also moves to its transform.
        /// </summary>
        public void Rebuild()
        {
            // In the editor, outside play, nothing is built.
            if (Application.isPlaying)
            {
                Pending.Add(this);
            }
        }

        /// <summary>Likewise, after the vertices of its mesh or the heights of its terrain have changed.</summary>
        public void Reload()
        {
            var session = Actor.Session ?? (owner != null ? owner.Actor.Session : null);
            session?.Shapes.Forget(form == Form.Terrain ? TerrainData : mesh);
            Rebuild();
        }

        /// <summary>Sizes and centres it on the mesh that its object draws, keeping its form.</summary>
        [ContextMenu("Fit to mesh")]
        public void Fit()
        {
            Fitting.Fit(this);
            Rebuild();
        }

        /// <summary>Takes <c>body</c> as its own if that is the nearest.</summary>
        internal bool Adopt(CaromBody body)
        {
            var isOwn = GetComponentInParent<CaromBody>() == body;
            if (isOwn && owner != body)
            {
                Pending.Add(owner);
                owner = body;
            }
            return isOwn;
        }

        /// <summary>Whether it can be its body's shape as it is, with no compound round it.</summary>
        internal bool IsWhole(CaromBody body) => gameObject == body.gameObject && centre.Equals(Vector3.zero)
            && Tilt.Equals(Quaternion.identity) && (!isTrigger || body.sensor) && form != Form.Terrain;

        /// <summary>
        /// The radius and half height of what is round, or else the half extents. It scales as Unity's do.
        /// </summary>
        internal Vec3 SizeAt(Vec3 scale)
        {
            var (x, y, z) = (Math.Abs(scale.X), Math.Abs(scale.Y), Math.Abs(scale.Z));
            var (along, across) = direction switch
            {
                Axis.X => (x, Math.Max(y, z)),
                Axis.Z => (z, Math.Max(x, y)),
                _ => (y, Math.Max(x, z)),
            };
            return form switch
            {
                Form.Sphere => (radius * Math.Max(along, across), 0, 0),
                Form.Capsule => (radius * across, Math.Max(0, Reach(radius) * along - radius * across), 0),
                Form.Cylinder => (radius * across, Reach(0) * along, 0),
                Form.Plane => default,
                _ => (halfExtents.x * x, halfExtents.y * y, halfExtents.z * z),
            };

            double Reach(double cap) => halfHeight < 0 ? 1 : halfHeight + cap;
        }

        /// <summary>Makes it a native body of its own, which is static unless <c>body</c> is kinematic.</summary>
        internal void StandAlone(Session session, CaromBody body)
        {
            var def =
                new BodyDef { Kind = body?.kind ?? BodyKind.Static, Sensor = isTrigger || body is { sensor: true } };
            var outfit = Outfit.Of(session, this, body?.material);
            var stays = Actor.IsPlaced && ReferenceEquals(Actor.Owner, body) && Actor.Session == session;
            if (stays && (Actor.Kind, Actor.Body.Sensor) == (def.Kind, def.Sensor))
            {
                Actor.Wear(outfit);
                if (def.Kind == BodyKind.Static)
                {
                    Actor.Snap();
                }
            }
            else
            {
                Actor.Add(session, body, outfit, def);
            }
        }

        internal override void Build()
        {
            var nearest = GetComponentInParent<CaromBody>();
            Pending.Add(owner);
            Pending.Add(nearest);
            if (!ReferenceEquals(nearest, owner))
            {
                Actor.Remove();
                owner = nearest;
            }
            if (nearest == null && FindSession(null) is { } session)
            {
                StandAlone(session, null);
            }
        }

        internal override void Withdraw()
        {
            Actor.Remove();
            Pending.Add(owner);
        }

        private void Reset() => Fitting.Choose(this);

        // An edit in the inspector, during play.
        private void OnValidate() => Rebuild();

        private void OnTransformParentChanged()
        {
            // A body that is moved takes its shapes along as they are.
            if (owner == null || GetComponentInParent<CaromBody>() != owner)
            {
                Rebuild();
            }
        }

        private void OnDrawGizmosSelected() => Outlines.Draw(this);

        private protected override void OnDestroy() => Actor.Discard();
    }
}
