using System;
using System.Collections.Generic;

namespace Carom.Unity
{
    /// <summary>Carries poses from transforms to kinematic bodies, and from dynamic bodies to transforms.</summary>
    internal sealed class Poses
    {
        /// <summary>A position and a quaternion.</summary>
        private const int NumbersInPose = 7;

        private static readonly Comparison<Actor> ByDepth = (a, b) => a.Depth.CompareTo(b.Depth);

        private readonly World world;
        private readonly List<Actor> followers = new List<Actor>(), movers = new List<Actor>();
        private Body[] bodies = Array.Empty<Body>();
        private float[] numbers = Array.Empty<float>();
        private bool isSorted;

        internal Poses(World world) => this.world = world;

        internal void Join(Actor actor)
        {
            if (actor.Kind != BodyKind.Static)
            {
                actor.Roll = actor.Kind == BodyKind.Dynamic ? movers : followers;
                actor.Place = actor.Roll.Count;
                actor.Roll.Add(actor);
                isSorted &= actor.Roll != movers;
            }
        }

        /// <summary>The last on the actor's roll takes its place.</summary>
        internal void Leave(Actor actor)
        {
            if (actor.Roll is { } roll)
            {
                var last = roll[roll.Count - 1];
                (roll[actor.Place], last.Place) = (last, actor.Place);
                roll.RemoveAt(roll.Count - 1);
                (actor.Roll, isSorted) = (null, isSorted && roll != movers);
            }
        }

        /// <summary>To be called when an actor's depth in the hierarchy has changed.</summary>
        internal void Unsort() => isSorted = false;

        internal void Follow(double arrivalTime)
        {
            foreach (var follower in followers)
            {
                try
                {
                    follower.Follow(arrivalTime);
                }
                catch (CaromException error)
                {
                    follower.Component.LogRefusal(error);
                }
            }
        }

        /// <summary>Parents go first, since moving a transform moves all below it.</summary>
        internal void Show()
        {
            try
            {
                Read();
            }
            catch (InvalidIdException)
            {
                // The game has removed a body through its handle.
                movers.FindAll(mover => !mover.Body.Exists).ForEach(Leave);
                Read();
            }
            for (var i = 0; i < movers.Count; i++)
            {
                movers[i].Show(numbers.AsSpan(i * NumbersInPose));
            }
        }

        private void Read()
        {
            if (bodies.Length < movers.Count)
            {
                (bodies, numbers) = (new Body[2 * movers.Count], new float[2 * movers.Count * NumbersInPose]);
            }
            if (!isSorted)
            {
                movers.Sort(ByDepth);
                for (var i = 0; i < movers.Count; i++)
                {
                    (movers[i].Place, bodies[i]) = (i, movers[i].Body);
                }
                isSorted = true;
            }
            world.Read(bodies.AsSpan(0, movers.Count), Readout.Position | Readout.Rotation, numbers);
        }
    }
}
