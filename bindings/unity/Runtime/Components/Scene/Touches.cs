using System;
using System.Collections.Generic;
using Key = System.ValueTuple<ulong, ulong, int>;

namespace Carom.Unity
{
    /// <summary>Turns a world's impacts, contacts and crossings into entries, stays and exits.</summary>
    internal sealed class Touches
    {
        /// <summary>In place of a sensor's part, in the key of a collision.</summary>
        private const int Solid = -1;

        private readonly Session session;
        private readonly Dictionary<Key, Pair> pairs = new Dictionary<Key, Pair>();
        private readonly Stack<Pair> spare = new Stack<Pair>();
        private readonly List<Key> ended = new List<Key>();
        private readonly List<(CaromCollidable Receiver, Phase Phase, bool IsTrigger, CaromTouch Touch)> notices =
            new();
        private long frame;

        internal Touches(Session session) => this.session = session;

        /// <summary>Works out what there is to tell, in time order, and calls no script.</summary>
        internal void Gather(Span<Impact> impacts, Span<WorldEvent> events, bool hasMoved)
        {
            notices.Clear();
            frame++;
            var next = 0;
            foreach (var happened in events)
            {
                for (; next < impacts.Length && impacts[next].Time <= happened.Time; next++)
                {
                    Strike(impacts[next]);
                }
                Note(happened);
            }
            for (; next < impacts.Length; next++)
            {
                Strike(impacts[next]);
            }
            if (hasMoved)
            {
                Review();
            }
        }

        /// <summary>An earlier handler may have destroyed any of the receivers.</summary>
        internal void Tell()
        {
            for (var i = 0; i < notices.Count; i++)
            {
                var notice = notices[i];
                if (notice.Receiver != null)
                {
                    notice.Receiver.Tell(notice.Phase, notice.IsTrigger, notice.Touch);
                }
            }
        }

        private static Key Between(Body a, Body b) => a.Id < b.Id ? (a.Id, b.Id, Solid) : (b.Id, a.Id, Solid);

        private void Strike(in Impact hit)
        {
            if (Open(Between(hit.A, hit.B), hit.A, hit.B) is { } pair)
            {
                pair.SetParts(hit.PartA, hit.PartB);
                (pair.Moment.Point, pair.Moment.Normal) = (hit.Point, -hit.Normal);
                Announce(pair, Phase.Enter, hit.Time, hit.Speed, hit.Impulse);
            }
        }

        private void Note(in WorldEvent happened)
        {
            var (a, b) = (happened.A, happened.B);
            switch (happened.Kind)
            {
                case EventKind.ContactBegan:
                    if (Open(Between(a, b), a, b) is { } begun && begun.IsHeard)
                    {
                        Feel(begun);
                        Announce(begun, Phase.Enter, happened.Time);
                    }
                    pairs[Between(a, b)].Lasts = true;
                    break;
                case EventKind.ContactEnded when pairs.TryGetValue(Between(a, b), out var pair):
                    // It may be back before the frame ends, as when a box rocks.
                    (pair.Lasts, pair.Moment.Time) = (false, happened.Time);
                    break;
                case EventKind.SensorEntered when Open((a.Id, b.Id, happened.PartA), a, b) is { } inside:
                    inside.IsTrigger = inside.Lasts = true;
                    inside.SetParts(happened.PartA, happened.PartB);
                    Announce(inside, Phase.Enter, happened.Time);
                    break;
                case EventKind.SensorLeft:
                    Close((a.Id, b.Id, happened.PartA), happened.Time);
                    break;
            }
        }

        /// <summary>At the end of a frame each pair stays or goes.</summary>
        private void Review()
        {
            var now = session.World.Time;
            ended.Clear();
            foreach (var (key, pair) in pairs)
            {
                if (!pair.Lasts && !(pair.IsHeard && Feel(pair)))
                {
                    ended.Add(key);
                }
                else if (pair.Opened != frame && pair.IsHeard && (pair.IsTrigger || (!IsAtRest(pair) && Feel(pair))))
                {
                    Announce(pair, Phase.Stay, now);
                }
            }
            foreach (var key in ended)
            {
                Close(key, pairs[key].Moment.Time);
            }
        }

        private static bool IsAtRest(Pair pair) => !pair.Exists || (pair.A.Body.Resting && pair.B.Body.Resting);

        /// <summary>Finds where a pair touches now, if it does.</summary>
        private bool Feel(Pair pair)
        {
            if (!pair.Exists)
            {
                return false;
            }
            // A floor may touch thousands of things, so the question is put to what stands on it.
            var asksA = pair.A.Actor is not { Kind: not BodyKind.Dynamic };
            var (own, other) = asksA ? (pair.A.Body, pair.B.Body) : (pair.B.Body, pair.A.Body);
            foreach (var contact in session.World.Contacts(own))
            {
                if (contact.Other == other)
                {
                    pair.SetParts(asksA ? contact.Part : contact.OtherPart, asksA ? contact.OtherPart : contact.Part);
                    (pair.Moment.Point, pair.Moment.Normal) = (contact.Point, asksA ? contact.Normal : -contact.Normal);
                    return true;
                }
            }
            return false;
        }

        /// <summary>Null if the pair touches already.</summary>
        private Pair Open(Key key, Body a, Body b)
        {
            if (pairs.ContainsKey(key))
            {
                return null;
            }
            var pair = pairs[key] = spare.Count > 0 ? spare.Pop() : new Pair();
            (pair.A, pair.B) = (new Side(a, session.ActorOf(a)), new Side(b, session.ActorOf(b)));
            (pair.Opened, pair.Moment, pair.IsTrigger, pair.Lasts) = (frame, default, false, false);
            return pair;
        }

        private void Close(Key key, double time)
        {
            if (pairs.Remove(key, out var pair))
            {
                Announce(pair, Phase.Exit, time);
                (pair.A, pair.B) = (default, default);
                spare.Push(pair);
            }
        }

        private void Announce(Pair pair, Phase phase, double time, double speed = 0, double impulse = 0)
        {
            (pair.Moment.Time, pair.Moment.Speed, pair.Moment.Impulse) = (time, speed, impulse);
            var seenFromB = pair.Moment;
            seenFromB.Normal = -seenFromB.Normal;
            Announce(pair.A, pair.B, pair.Moment, phase, pair.IsTrigger);
            Announce(pair.B, pair.A, seenFromB, phase, pair.IsTrigger);
        }

        private void Announce(in Side own, in Side other, in Moment moment, Phase phase, bool isTrigger)
        {
            var touch = new CaromTouch(own.Shape, other.Shape, other.Actor?.Owner, other.Body, moment);
            if (own.Shape is { HasListeners: true })
            {
                notices.Add((own.Shape, phase, isTrigger, touch));
            }
            if (own.Actor?.Owner is { HasListeners: true })
            {
                notices.Add((own.Actor.Owner, phase, isTrigger, touch));
            }
        }

        /// <summary>It keeps its components, so that an exit can name one that has left the world.</summary>
        private struct Side
        {
            internal readonly Body Body;
            internal readonly Actor Actor;
            internal CaromShape Shape;

            internal Side(Body body, Actor actor) => (Body, Actor, Shape) = (body, actor, actor?.ShapeAt(0));
        }

        /// <summary>Two bodies that touch, or a trigger and a body in it. The normal is out of <c>B</c>.</summary>
        private sealed class Pair
        {
            internal Side A, B;
            internal Moment Moment;
            internal long Opened;
            internal bool IsTrigger;

            /// <summary>Whether the world will say when it ends.</summary>
            internal bool Lasts;

            internal bool IsHeard => A.Actor is { IsHeard: true } || B.Actor is { IsHeard: true };

            internal bool Exists => A.Body.Exists && B.Body.Exists;

            internal void SetParts(int a, int b) => (A.Shape, B.Shape) = (A.Actor?.ShapeAt(a), B.Actor?.ShapeAt(b));
        }
    }
}
