// The shadow of one die or of the cup, worked out from where it is and multiplied onto what lies below.
// Seen from the lamp, a cube is where three slabs cross, and a cylinder is an ellipse drawn along a line.

uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewProjectionMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 trans_world_to_caster;
uniform mat4 trans_caster_to_world;

attribute vec4 p3d_Vertex;

// A pixel shows either the ground or the rim, so both points come, in the caster's space.
varying vec3 v_ground;
varying vec3 v_rim;
varying vec4 v_ground_across;  // the distance from the middle of each slab, and behind the caster
varying vec4 v_rim_across;
varying vec3 v_half;  // half of each slab's width
varying vec3 v_at_rim;  // and how much of the shadow gets past the rails to the ground

#include "tray.glsl"

void main() {
    vec4 world = p3d_ModelMatrix * p3d_Vertex;
    gl_Position = p3d_ViewProjectionMatrix * world;
    float over_rail = smoothstep(RIM_INRADIUS - 0.3, RAIL.z - 0.3, abs(trans_caster_to_world[3].y));
    v_at_rim = vec3(at_rim(world.xyz, p3d_ViewMatrixInverse[3].xyz), 1.0 - over_rail);
    v_ground = (trans_world_to_caster * world).xyz;
    v_rim = (trans_world_to_caster * vec4(v_at_rim.xy, RIM_HEIGHT + 0.14, 1.0)).xyz;

    vec3 ray = normalize((trans_world_to_caster * vec4(LAMP, 1.0)).xyz + vec3(1e-3));
    vec3 a = normalize(vec3(-ray.y, ray.x, 0.0));
    vec3 b = mix(normalize(vec3(0.0, -ray.z, ray.y)), cross(ray, a), CYLINDER);
    vec3 c = normalize(vec3(ray.z, 0.0, -ray.x));
    mat4x3 slabs = mat4x3(a, b, c, -ray);
    v_ground_across = v_ground * slabs;
    v_rim_across = v_rim * slabs;

    vec3 cube = 0.48 * vec3(dot(abs(a), vec3(1.0)), dot(abs(b), vec3(1.0)), dot(abs(c), vec3(1.0)));
    v_half = mix(cube, vec3(CUP_OUTER_RADIUS, CUP_HALF_HEIGHT * abs(b.z), max(abs(ray.z), 0.35)), CYLINDER);
}
