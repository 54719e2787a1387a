using System;
using System.Collections.Generic;
using System.Linq;
using Carom.Unity;
using UnityEngine;
using static Carom.Tests.Expect;
using static Carom.Tests.Stage;
using static Carom.Unity.CaromShape;
using Object = UnityEngine.Object;

namespace Carom.Tests
{
    internal static class ShapeTests
    {
        [Test]
        private static void CentreAndDirectionPlaceAShapeWithOrWithoutABody()
        {
            foreach (var hasBody in new[] { false, true })
            {
                var world = NewScene();
                var rod = Collider(Form.Capsule, (10, 0, 0), scale: (3, 1, 1));
                (rod.centre, rod.direction) = (new Vector3(1, 2, 0), Axis.X);
                var body = hasBody ? rod.gameObject.AddComponent<CaromBody>() : null;
                True(world.Raycast(new Vector3(0, 2, 0), Vector3.right,
                    out var hit) && hit.Shape == rod && hit.Body == body);
                Near(hit.Distance, 10, Rounding);
                Near(world.Under(15, 0).Point.y, 2.5, Rounding);
                Equal(rod.Body.Kind, hasBody ? BodyKind.Dynamic : BodyKind.Static);
            }
        }

        [Test]
        private static void AddedShapeFitsItsMeshAndItsGizmoShowsTheSame()
        {
            foreach (var form in new[] { Form.Box, Form.Capsule, Form.Cylinder, Form.Ellipsoid })
            {
                var world = NewScene();
                var shape = Collider(Form.Sphere, (0, 0, 0), scale: (2, 2, 2));
                var bounds = new[] { new Vector3(1, 1, 0), new Vector3(2, 2, 4) };
                shape.gameObject.AddComponent<MeshFilter>().sharedMesh = new Mesh { vertices = bounds };
                Player.Edit(shape, "Reset");
                Equal(shape.form, Form.Box);
                shape.form = form;
                shape.Fit();
                Near(world.Under(3, 4).Point.y, 4, Rounding);
                True(world.Raycast(new Vector3(3, 3, 20), -Vector3.forward, out var end));
                Near(end.Point.z, 8, Rounding);
                Gizmos.Drawn.Clear();
                Player.Edit(shape, "OnDrawGizmosSelected");
                Near((Gizmos.Drawn.Min(p =>
                    p.x), Gizmos.Drawn.Max(p => p.y), Gizmos.Drawn.Max(p => p.z)), (2, 4, 8), Rounding);
            }
        }

        [Test]
        private static void StaticPrefabKeepsTheExactSurfacesOfItsChildMeshes()
        {
            var quad = new Mesh
            {
                vertices = new[] { Vector3.zero, Vector3.forward, Vector3.right, new Vector3(1, 0, 1) },
                triangles = new[] { 0, 1, 2, 2, 1, 3 },
            };
            var world = NewScene();
            var house = new GameObject("house").AddComponent<CaromBody>();
            (house.kind, house.transform.position) = (BodyKind.Static, new Vector3(10, 0, 0));
            var (floor, roof) =
                (Collider(Form.Mesh, (0, 0, 0), house, (4, 1, 4)), Collider(Form.Mesh, (0, 3, 0), house, (-2, 1, 2)));
            var (chest, _, _) = (Collider(Form.Box, (3, 1, 3), house), floor.mesh = quad, roof.mesh = quad);
            True(world.Under(11, 1).Shape == floor && world.Under(9, 1).Shape == roof && world.Under(13,
                3).Shape == chest);
            True(world.Under(9, 1).Body == house && floor.Body.Shape == roof.Body.Shape);
            house.enabled = false;
            Equal(world.World.BodyCount, 0);
            Object.DestroyImmediate(house);
            True(world.Under(9, 1).Shape == roof && world.Under(13, 3).Shape == chest && chest.AttachedBody == null);
        }

        [Test]
        private static void TerrainHasItsHeightsAndHolesAndFollowsAnEdit()
        {
            var world = NewScene();
            var data = new TerrainData
            {
                size = new Vector3(20, 10, 40),
                Heights = new[,] { { 0, 0.25f, 0.5f }, { 0, 0.25f, 0.5f }, { 0, 0.25f, 0.5f } },
                Surface = new[,] { { true, false }, { true, true } },
            };
            var ground = Collider(Form.Sphere, (100, 1, 0), scale: (5, 5, 5));
            ground.gameObject.AddComponent<Terrain>().terrainData = data;
            Player.Edit(ground, "Reset");
            Near(world.Under(116, 30).Point.y, 5, Rounding);
            True(world.Under(104, 30).Shape == ground && world.Under(116, 10).Shape == null);
            data.Surface[0, 1] = true;
            ground.Reload();
            Near(world.Under(116, 10).Point.y, 5, Rounding);
        }

        [Test]
        private static void FlippedPolygonLandsOnAnEdge()
        {
            NewScene(gravity: 8, planar: true);
            Collider(Form.Edge, (0, -3, 0), scale: (10, 1, 1)).points = new[] { new Vector2(-1, 0), new Vector2(1, 0) };
            var wedge = Place(Form.Polygon, (5, 0, 0), prepare: Dull);
            (wedge.transform.localScale, wedge.transform.rotation) =
                (new Vector3(4, 2, 1), Quaternion.AngleAxis(180, Vector3.up));
            Play(2);
            Near(wedge.Body.Mass, 4000);
            Near(wedge.Where(), (5, -2, 0), 1e-3);
        }

        [Test]
        private static void ShapesComeAndGoWhileTheirBodyKeepsItsMotion()
        {
            var world = NewScene();
            var crate = Place(Form.Box, (0, 0, 0), prepare: body => body.velocity = Vector3.right);
            var loose = Collider(Form.Box, (1, 5, 0));
            Player.Frame(1);
            var native = crate.Body;
            loose.transform.SetParent(crate.transform);
            Near(crate.Body.Mass, 2000);
            Equal((world.World.BodyCount, crate.Body), (1, native));
            (crate.Shape().enabled, loose.enabled) = (false, false);
            Player.Frame(1);
            Near(crate.Body.Mass, 1);
            True(world.Under(2, 0).Exact.Body == Body.None);
            loose.enabled = true;
            Near(crate.Body.Mass, 1000);
            Near(crate.Where(), (2, 0, 0), Rounding);
        }

        [Test]
        private static void CollisionMatrixDecidesForBodiesAndForParts()
        {
            foreach (var planar in new[] { false, true })
            {
                NewScene(planar: planar);
                (planar ? Physics2D.Ignored : Physics.Ignored).Add((8, 9));
                var wall = Place(Form.Box, (5, 0, 0), BodyKind.Static, body => body.gameObject.layer = 8);
                Collider(Form.Box, (0, 3, 0), wall).gameObject.layer = 10;
                CaromBody Shoot(double y, int layer) => Place(Form.Sphere, (0, y, 0), prepare: body =>
                    (body.velocity, body.gameObject.layer) = (new Vector3(8, 0, 0), layer));

                var (ghost, ball) = (Shoot(0, 9), Shoot(3, 9));
                Player.Frame(1);
                Near((ghost.Where().X, ball.Where().X, 0), (8, 0, 0), Rounding);
                Physics.Ignored.Clear();
            }
        }

        [Test]
        private static void CastsHeedLayersAndTriggersAndLeaveWhatTheyStartIn()
        {
            var world = NewScene();
            var row = Enumerable.Range(0, 4).Select(at => Collider(Form.Box, (3 * at, 0, 0))).ToArray();
            (row[1].gameObject.layer, row[2].isTrigger, row[3].gameObject.layer) = (2, true, 31);
            True(world.Raycast(Vector3.zero, Vector3.right, out var hit) && hit.Shape == row[2]);
            True(world.SphereCast(Vector3.zero, 0.25f, Vector3.right, out hit, triggers: false) && hit.Shape == row[3]);
            Near(hit.Distance, 8.25);
            True(world.Raycast(Vector3.zero, Vector3.right, out hit, layerMask: 1 << 2) && hit.Shape == row[1]);
            True(!world.Raycast(Vector3.zero, Vector3.right, out hit, 5));
            var hits = new List<CaromHit>();
            world.CastAll(default, Vector3.zero, Vector3.right, hits, layerMask: ~0);
            True(hits.Select(each => each.Shape).SequenceEqual(row.Skip(1)));
            world.OverlapSphere(new Vector3(7.5f, 0, 0), 1.5f, hits, 1 << 31);
            True(hits.Single().Shape == row[3]);
        }
    }
}
