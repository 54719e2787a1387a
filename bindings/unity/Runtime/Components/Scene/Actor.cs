using System;
using System.Collections.Generic;
using UnityEngine;

namespace Carom.Unity
{
    /// <summary>
    /// One native body, and the transform that it is tied to: that of a <see cref="CaromBody"/>, or that of a <see
    /// cref="CaromShape"/> which stands alone.
    /// </summary>
    internal sealed class Actor
    {
        internal Body Body;

        /// <summary>The list in <see cref="Poses"/> that it is on, if any, and where.</summary>
        internal List<Actor> Roll;
        internal int Place;

        private readonly Transform transform;
        private Outfit outfit;
        private (Vec3 Position, Quat Rotation) followed;

        internal Actor(CaromCollidable component) => (Component, transform) = (component, component.transform);

        internal CaromCollidable Component { get; }

        /// <summary>The body that it belongs to. A shape with no body above it has none.</summary>
        internal CaromBody Owner { get; private set; }

        internal Session Session { get; private set; }

        internal BodyKind Kind { get; private set; }

        /// <summary>How many transforms lie above its own.</summary>
        internal int Depth { get; private set; }

        /// <summary>Whether a character moves it, so that it does not follow its transform.</summary>
        internal bool IsDriven { get; set; }

        internal bool IsPlaced => Body.World is { IsDisposed: false } && Body.Exists;

        /// <summary>Whether any script listens for what it touches.</summary>
        internal bool IsHeard =>
            (Owner is { HasListeners: true }) || Array.Exists(outfit.Parts, part => part.HasListeners);

        /// <summary>
        /// Those of a lone shape are triangles or segments. Null for the stand-in of a body with no solid.
        /// </summary>
        internal CaromShape ShapeAt(int part) => outfit.IsLone ? outfit.Parts[0]
            : part >= 0 && part < outfit.Parts.Length ? outfit.Parts[part] : null;

        /// <summary>Makes the body from <c>def</c>, at its transform. It takes over the outfit's lease.</summary>
        internal void Add(Session session, CaromBody owner, in Outfit wanted, BodyDef def)
        {
            Remove();
            Keep(wanted);
            (Session, Owner, Kind) = (session, owner, def.Kind);
            (def.Position, def.Rotation) = followed = Pose();
            (def.Shape, def.Scale, def.Material) = (outfit.Lease.Shape, outfit.Scale, outfit.Material);
            (def.Category, def.Mask, def.Mass) = (outfit.Category, outfit.Mask, outfit.Mass);
            Body = session.World.AddBody(def);
            Reparent();
            session.Join(this);
        }

        /// <summary>
        /// Changes only what differs, so the body keeps its motion, its joints and the game's own edits.
        /// </summary>
        internal void Wear(in Outfit wanted)
        {
            var old = outfit;
            try
            {
                if (wanted.Lease != old.Lease)
                {
                    Body.Shape = wanted.Lease.Shape;
                }
            }
            catch (CaromException)
            {
                wanted.Lease.Release();
                throw;
            }
            Keep(wanted);
            if (wanted.Scale != old.Scale)
            {
                Body.Scale = wanted.Scale;
            }
            if (wanted.Material != old.Material)
            {
                Body.Material = wanted.Material;
            }
            if (wanted.Mass != old.Mass)
            {
                Body.SetMass(wanted.Mass);
            }
            if ((wanted.Category, wanted.Mask) != (old.Category, old.Mask))
            {
                (Body.Category, Body.Mask) = (wanted.Category, wanted.Mask);
            }
        }

        internal void SetKind(BodyKind kind)
        {
            Body.Kind = kind;
            Session.Poses.Leave(this);
            (Kind, followed) = (kind, (Body.Position, Body.Rotation));
            Session.Poses.Join(this);
        }

        /// <summary>Takes the body out. Its shape stays built, for when a pooled object comes back.</summary>
        internal void Remove()
        {
            if (Body.World is { IsDisposed: false })
            {
                Session.Leave(this);
                if (Body.Exists)
                {
                    Body.Remove();
                }
            }
            (Body, Roll) = (Body.None, null);
        }

        /// <summary>Takes the body out, and lets its shape go.</summary>
        internal void Discard()
        {
            Remove();
            outfit.Lease?.Release();
            outfit.Lease = null;
        }

        internal void Reparent()
        {
            Depth = 0;
            for (var above = transform.parent; above != null; above = above.parent)
            {
                Depth++;
            }
            Session?.Poses.Unsort();
        }

        /// <summary>
        /// Sends a kinematic body to where its transform now is, so that it strikes what is on the way.
        /// </summary>
        internal void Follow(double arrivalTime)
        {
            var pose = Pose();
            if (pose != followed && !IsDriven && Body.Exists)
            {
                Body.MoveTo(pose.Position, pose.Rotation, arrivalTime);
                followed = pose;
            }
        }

        /// <summary>Puts the body at its transform at once.</summary>
        internal void Snap()
        {
            if (IsPlaced)
            {
                followed = Pose();
                if (Kind == BodyKind.Kinematic)
                {
                    (Body.Velocity, Body.AngularVelocity) = (default, default);
                }
                Body.SetPose(followed.Position, followed.Rotation);
            }
        }

        internal void Show(Span<float> pose) => transform.SetPositionAndRotation(
            new Vector3(pose[0], pose[1], Session.IsPlanar ? transform.position.z : pose[2]),
            new Quaternion(pose[3], pose[4], pose[5], pose[6]));

        private void Keep(in Outfit wanted)
        {
            var old = outfit.Lease;
            outfit = wanted;
            old?.Release();
        }

        private (Vec3 Position, Quat Rotation) Pose()
        {
            var (position, rotation) = Component.WorldPose;
            return (position.ToCarom(Session.IsPlanar), rotation.ToCarom(Session.IsPlanar));
        }
    }
}
