using System;
using System.Collections.Generic;

namespace Carom.Unity
{
    /// <summary>What a body takes from its <see cref="CaromShape"/>s and their layers.</summary>
    internal struct Outfit
    {
        /// <summary>That of a rigidbody with no collider, in kg.</summary>
        private const double BareMass = 1;

        internal Lease Lease;
        internal Vec3 Scale;
        internal Material Material;
        internal ulong Category, Mask;
        internal double? Mass;
        internal CaromShape[] Parts;

        /// <summary>Whether the shape is the one part itself, and no compound.</summary>
        internal bool IsLone;

        /// <summary>
        /// It meets nothing. A body needs a solid, even if all its shapes are triggers or stand alone.
        /// </summary>
        private static Recipe StandIn => Recipe.Solid(CaromShape.Form.Sphere, (0.5, 0, 0));

        /// <summary>A shape in its own frame. A mesh is shared at every scale.</summary>
        internal static Outfit Of(Session session, CaromShape shape, CaromMaterial inherited)
        {
            var scale = Frames.ScaleOf(shape.transform, session.IsPlanar);
            var isShared = shape.form is CaromShape.Form.Hull or CaromShape.Form.Mesh;
            var (category, mask) = Layers.Filter(shape.gameObject.layer, session.IsPlanar);
            return new Outfit
            {
                Material = session.MaterialOf(shape.material != null ? shape.material : inherited),
                Lease = session.Shapes.Take(Recipe.Of(shape, isShared ? (1, 1, 1) : scale, session.IsPlanar)),
                Scale = isShared ? scale : (1, 1, 1),
                Category = category,
                Mask = mask,
                Parts = new[] { shape },
                IsLone = true,
            };
        }

        /// <summary>Any number of shapes, in their body's frame.</summary>
        internal static Outfit Of(Session session, CaromBody body, CaromShape[] parts)
        {
            double? mass = body.mass == 0 ? null : body.mass;
            if (parts.Length == 1 && parts[0].IsWhole(body))
            {
                var lone = Of(session, parts[0], body.material);
                lone.Mass = mass;
                return lone;
            }
            var hasSolid = Array.Exists(parts, part => !part.isTrigger);
            var (category, mask) = parts.Length == 0 ? (0, 0) : Layers.Filter(body.gameObject.layer, session.IsPlanar);
            var pieces = new List<Recipe.Piece>(Array.ConvertAll(parts, part => PieceOf(session, body, part)));
            if (!hasSolid)
            {
                var settings = new PartSettings { Category = 0, Mask = 0 };
                pieces.Add(new Recipe.Piece(StandIn, default, Quat.Identity, Material.None, settings));
            }
            return new Outfit
            {
                Material = session.MaterialOf(body.material),
                Lease = session.Shapes.Take(parts.Length == 0 ? StandIn : Recipe.Compound(pieces)),
                Scale = (1, 1, 1),
                Category = category,
                Mask = mask,
                Mass = hasSolid ? mass : mass ?? BareMass,
                Parts = parts,
            };
        }

        private static Recipe.Piece PieceOf(Session session, CaromBody body, CaromShape part)
        {
            var planar = session.IsPlanar;
            var (position, rotation) = Frames.Within(body.transform, part.transform, part.centre, part.Tilt);
            var settings = new PartSettings { Sensor = part.isTrigger && !body.sensor };
            if (part.gameObject.layer != body.gameObject.layer)
            {
                (settings.Category, settings.Mask) = Layers.Filter(part.gameObject.layer, planar);
            }
            return new Recipe.Piece(
                Recipe.Of(part, Frames.ScaleOf(part.transform, planar), planar),
                position.ToCarom(planar),
                rotation.ToCarom(planar),
                part.material != null ? session.MaterialOf(part.material) : Material.None,
                settings);
        }
    }
}
