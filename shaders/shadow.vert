// The shadow of one die or of the cup, worked out from where it is and multiplied onto what lies below.
// Seen from the lamp, a cube is where three slabs cross, and a cylinder is an ellipse drawn along a line.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 trans_model_to_caster;
uniform mat4 trans_world_to_caster;
uniform float cylinder;

attribute vec4 p3d_Vertex;

varying vec4 v_local;   // the point in the caster's space, and how far behind the caster it is
varying vec3 v_across;  // its distance from the middle of each slab
varying vec3 v_half;    // half of each slab's width

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    vec3 p = (trans_model_to_caster * p3d_Vertex).xyz;
    vec3 ray = normalize((trans_world_to_caster * vec4(LAMP, 1.0)).xyz + vec3(1e-3));
    vec3 a = normalize(vec3(-ray.y, ray.x, 0.0));
    vec3 b = mix(normalize(vec3(0.0, -ray.z, ray.y)), cross(ray, a), cylinder);
    vec3 c = normalize(vec3(ray.z, 0.0, -ray.x));

    v_local = vec4(p, -dot(p, ray));
    v_across = vec3(dot(p, a), dot(p, b), dot(p, c));
    vec3 cube = 0.48 * vec3(dot(abs(a), vec3(1.0)), dot(abs(b), vec3(1.0)), dot(abs(c), vec3(1.0)));
    v_half = mix(cube, vec3(CUP_OUTER_RADIUS, CUP_HALF_HEIGHT * abs(b.z), max(abs(ray.z), 0.35)), cylinder);
}
